"""The text of the teacher's guide."""

from tresteg.words import N_

TITLE = N_("Tresteg: teacher's guide")
SECTIONS = {
    N_("Getting started"): (
        N_("Give each pupil an animal of their own. Write the names on the list under Print."),
        N_("Choose under Start the class. Show the QR code on the whiteboard, or share the link."),
        N_(
            "The warm-up is ten questions. A check asks each card with no picture, and gives "
            "you an overview."
        ),
        N_(
            "Two children share a device, each at their own level. An odd one out plays the "
            "computer."
        ),
        N_(
            "When the lesson ends, the children tap the house and Stop for today. The game is kept."
        ),
    ),
    N_("Which rules suit whom?"): (
        N_("Count the dots (C): for a child who is learning to match amounts and numerals."),
        N_("Ten-friends (A): for a child who reads numerals and is practising splitting a number."),
        N_("Plus and minus (B): for a child who wants mental sums. High numbers demands them."),
        N_(
            "Show me marks every move. Help if stuck comes after two misses, and On my own "
            "gives none."
        ),
    ),
    N_("Seeing the class"): (
        N_("Only the first answer to a question counts, together with what was on the screen."),
        N_(
            "The medal screen has a QR code. Scan it with the same phone each time, and the "
            "class gathers there."
        ),
        N_("Medals stay on the device where they were won, so it helps if a child keeps to one."),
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
    N_("What is stored?"): (
        N_(
            "Each animal's medals, level and latest answers, the last games, settings and "
            "your boards."
        ),
        N_(
            "It all stays in the browser. Forget an animal under See the class, or erase all "
            "under More, Games."
        ),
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
    "A suggestion, with two lessons of 20 minutes a week. Begin each with the warm-"
    "up, and then play in pairs."
)
WEEKS = (
    N_("Week 1: meet the game"),
    N_("Week 2: practise"),
    N_("Week 3: move on"),
)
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
