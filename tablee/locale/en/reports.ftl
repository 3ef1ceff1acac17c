### Progress reports.

## Spoken

report-figures = { $accuracy } percent right out of { SAY($questions) } { $questions ->
    [one] question
   *[other] questions
}, in { $tries ->
    [1] one try
   *[other] { SAY($tries) } tries
}, { $helped ->
    [0] with no help
   *[other] with help on { SAY($helped) }
}
report-date = { $day } { $month } { $year }
report-pupil = { $name }: { $figures }. Last answer on { $date }.
report-pupil-idle = { $name }: no answers yet.
report-skill = { $skill }: { $figures }. Level { $level }.
report-pupils = { $pupils ->
    [0] No pupils
    [1] One pupil
   *[other] { $pupils } pupils
}
report-class = { report-pupils }, of whom { $active ->
    [1] one has
   *[other] { $active } have
} answered questions.
report-class-idle = { report-pupils }, and no answers yet.
report-class-skill = { $skill }: { $figures }. { report-pupils }.

## Trends, spoken and on the page

report-trend-early = Too early for a trend.
report-trend-steady = No clear change since the start.
report-trend-level = { $up ->
    [yes] Higher
   *[no] Lower
} level, from { $before } to { $now }.
report-trend-accuracy = { $up ->
    [yes] Higher
   *[no] Lower
} accuracy, from { $before } to { $now } percent.

## The page

report-title = Tablée: progress report
report-span = { $same ->
    [yes] Answers of { $first }.
   *[no] Answers from { $first } to { $last }.
}
report-overview = Overview
report-by-pupil = By pupil, all skills together
report-by-skill = By skill, all pupils together
report-pupil-skills = { $name }, by skill
report-over-time = { $name }: { $skill }, by { $by ->
    [day] day
    [week] week
    [month] month
    [quarter] quarter
   *[year] year
}
report-chart = { $caption }. Chart of level and accuracy, whose figures are in the table that follows.
report-percent = { $percent }%
report-never = none
report-no-answers = No answers yet.
report-reading = Reading the figures
report-means-accuracy = The share of questions answered right at the first try, with no help.
report-means-tries = Every answer given, right or wrong.
report-means-helped = The questions on which the pupil asked for help.
report-means-level = How hard the last question was, from 1. It adapts to the pupil, so accuracy may fall as the level rises.
report-means-trend = The latest questions against the first, from five to twenty at each end. It is a pointer, not an assessment.

## Columns, on the page and in the spreadsheet

report-column-pupil = Pupil
report-column-pupils = Pupils
report-column-first = First name
report-column-last = Last name
report-column-game = Game
report-column-skill = Skill
report-column-day = Date
report-column-week = Week of
report-column-month = Month
report-column-quarter = Quarter
report-column-year = Year
report-column-latest = Last answer
report-column-questions = Questions
report-column-tries = Tries
report-column-right = Right
report-column-accuracy = Accuracy
report-column-percent = Accuracy (%)
report-column-helped = Helped
report-column-level = Level
report-column-trend = Trend
