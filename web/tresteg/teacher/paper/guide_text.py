"""The text of the teacher's guide."""

from tresteg.words import N_

TITLE = N_("Tresteg: teacher's guide")
SECTIONS = {
    N_("Once"): (
        N_(
            "Make your class, and paste the names if you like. Print the bibs: the front has the "
            "child's animal, and the back the two pictures that open their locker."
        ),
        N_("Keep the class on the device that you scan with. The class file takes it to another."),
    ),
    N_("Each lesson"): (
        N_(
            "Share the lesson anew, so that the link has everyone's level and medals. Any "
            "child can take any device."
        ),
        N_(
            "Two children tap their animals, and then relays and games follow by turns. An "
            "odd one out taps the computer."
        ),
        N_(
            "When time is up, the children tap the house and then the code. Tap Scan results,"
            " and go from screen to screen."
        ),
    ),
    N_("What you see"): (
        N_(
            "Each question opens with numerals alone. Right before the picture comes is "
            "Knows, and right after it is Works it out."
        ),
        N_(
            "Bronze is two right in a row, and silver two known. Gold is known again in a later "
            "lesson. Gold on nearly all wins the cup, and the child goes on."
        ),
        N_("Tap a pupil to print the term, to practise beside the child, or to set the level."),
    ),
    N_("Keep the class safe"): (
        N_(
            "Save the class file every week. Safari erases a site after seven days without a "
            "visit, and a full Chromebook can erase a profile."
        ),
        N_(
            "An iPhone's Camera opens codes in Safari, and not in a Home Screen app. Use Scan"
            " results in the page itself."
        ),
        N_("A new year is a new class. Nothing need be done on the pupils' devices."),
    ),
    N_("Questions to ask"): (
        N_("How did you see how many there were, without counting them all?"),
        N_("You have a seven. Which card are you hoping for? How does the frame show it?"),
        N_("Which numbers can you make with your dice? Is there another way?"),
    ),
    N_("The Swedish curriculum, Lgr22"): (
        N_(
            "Natural numbers and how they split, addition and subtraction, the equals sign "
            "and unknowns."
        ),
        N_("The game gives practice. No effect on learning has been studied."),
    ),
    N_("Access"): (
        N_(
            "Touch, mouse and keyboard all work, and colour is never the only clue. Speech "
            "needs an installed voice."
        ),
        N_(
            "It has not been tried with children or assistive tools. English and Arabic are "
            "model-translated."
        ),
    ),
}
YEAR = N_("A year with Tresteg")
YEAR_INTRO = N_(
    "A suggestion for year 1, with two lessons of 20 minutes a week. No class has tried it. The "
    "path follows Skolverket's Diamant diagnoses AG1, part of AG2, and AG3."
)
