"""The teacher's guide. It follows the Swedish curriculum, and so is in Swedish alone."""

LANGUAGE = "sv"
TITLE = "Tresteg: handledning"

SECTIONS = {
    "Kom igång": (
        "Välj regler och hjälp under Klasslänk. Visa QR-koden på tavlan eller dela länken.",
        "Två barn delar en enhet. Den som blir över spelar mot datorn.",
        "Låt nya spelare börja med Visa hur man gör, och välj den korta planen om tiden är knapp.",
        "När lektionen tar slut trycker barnen på huset och Sluta för i dag. Då ser de vad de "
        "har hittat, och spelet ligger kvar.",
    ),
    "Vilka regler passar vem?": (
        "Räkna prickar (C): för den som lär sig koppla antal till siffra.",
        "Tiokompisar (A): för den som läser siffrorna och övar på att dela upp tio.",
        "Plus och minus (B): för den som är trygg med tiokompisarna och vill räkna i huvudet.",
        "Hjälpen väljs för varje barn, så barn som har kommit olika långt kan mötas. Visa mig "
        "markerar svaren: byt till Hjälp ibland så snart barnet kan spelet.",
    ),
    "Frågor att ställa": (
        "Hur såg du hur många prickar det var, utan att räkna alla?",
        "Du har en sjua. Vilket kort hoppas du på? Hur syns det i tioramen?",
        "Vilka tal kan du göra av dina tärningar? Går det på fler sätt?",
        "Kan det löna sig att gå bakåt? Vilket slag vore bäst nu?",
    ),
    "Koppling till Lgr22, årskurs 1–3": (
        "Taluppfattning: naturliga tal, hur de delas upp, och hur antal skrivs med siffror.",
        "Räkning: addition och subtraktion, hur de hänger ihop, och huvudräkning.",
        "Algebra: likhetstecknet och ett obekant tal, som i 3 + ? = 10.",
        "Sannolikhet: slump i en konkret situation.",
        "Spelet ger tillfälle att öva. Någon effekt på lärandet har inte undersökts.",
    ),
    "Vad sparas?": (
        "Pågående spel, tio tidigare spel med försök och hjälp, inställningar och dina spelplaner.",
        "Allt stannar i webbläsaren på enheten. Inga namn efterfrågas och inget skickas. "
        "Du raderar allt under Vad vi övade. En gästinloggning töms vid utloggning.",
    ),
    "Tillgänglighet": (
        "Spelet går att styra med pekskärm, mus eller tangentbord, och färg är aldrig enda "
        "ledtråden. Det har namn och meddelanden för skärmläsare och följer minskad rörelse.",
        "Målet är WCAG 2.2 AA. Det är kontrollerat med automatiska verktyg, men inte provat med "
        "barn, riktiga skärmläsare eller andra hjälpmedel.",
        "Tal kräver en installerad röst. Engelskan och arabiskan är översatta av en språkmodell. "
        "Vid stark förstoring behöver sidan rullas.",
    ),
}
