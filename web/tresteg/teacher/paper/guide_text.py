"""The text of the teacher's guide."""

from tresteg.words import N_

TITLE = N_("Tresteg: teacher's guide")
SECTIONS = {
    N_("Once"): (
        N_(
            "Make your class, and paste the names if you like. Print the bibs, so that each "
            "child knows their animal."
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
            "Bronze is two right in a row, and silver two known. Gold is known again on a "
            "later day, from both cards."
        ),
        N_(
            "Tap a pupil to set the level, print the term, or strike out a round that "
            "somebody else played."
        ),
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
PLAN_TITLE = N_("Three weeks with Tresteg")
PLAN_INTRO = N_(
    "A suggestion, with two lessons of 20 minutes a week. Show the idea on the "
    "projector first, and then share the lesson."
)
WEEKS = (N_("Week 1: meet the game"), N_("Week 2: practise"), N_("Week 3: move on"))
PLAN = {
    N_("Preschool class"): (
        N_(
            "Show the practice game on the whiteboard. Count the dots at level 5, on the "
            "short board."
        ),
        N_("Five-friends (A). Show each pair on your fingers, and hide some under a cup."),
        N_("Levels 6 to 10 for those who are ready. Send home the sheet with medals to colour."),
    ),
    N_("Year 1"): (
        N_("Run a check at level 10. The practice game, and then Ten-friends on the short board."),
        N_(
            "The standard board. Take up the pairs that most lack, with a ten-frame on the "
            "whiteboard."
        ),
        N_("Run a new check and compare. Plus and minus for those who have gold."),
    ),
    N_("Year 2"): (
        N_("Run a check at level 10. Play Plus and minus."),
        N_("Level 20. How does 3 + 7 help you with 13 + 7?"),
        N_("Tens, and Plus and minus on the board High numbers. Run a new check."),
    ),
    N_("Year 3"): (
        N_("Run a check with tens. Play on the board High numbers."),
        N_("Level 100. Go to the next ten first, and then to a hundred."),
        N_("Let the pairs draw a board of their own and guess how long it takes. Run a new check."),
    ),
}
PLAN_END = N_(
    "No class has tried this plan. The medals show what a child has answered in the "
    "game, and are no grade."
)
