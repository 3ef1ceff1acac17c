### Progress reports.

## Spoken

report-figures = { $accuracy } pour cent de réussite sur { SAY($questions, gender: "f") } { $questions ->
    [one] question
   *[other] questions
}, en { $tries ->
    [0] zéro essai
    [1] un essai
   *[other] { SAY($tries) } essais
}, { $helped ->
    [0] sans aide
    [1] avec une aide
   *[other] avec { SAY($helped, gender: "f") } aides
}
report-date = { $day ->
    [1] 1er
   *[other] { $day }
} { $month } { $year }
report-pupil = { $name } : { $figures }. Dernière réponse le { $date }.
report-pupil-idle = { $name } : pas encore de réponse.
report-skill = { $skill } : { $figures }. Niveau { $level }.
report-pupils = { $pupils ->
    [0] Aucun élève
    [1] Un élève
   *[other] { $pupils } élèves
}
report-class = { report-pupils }, dont { $active ->
    [1] un a répondu
   *[other] { $active } ont répondu
} à des questions.
report-class-idle = { report-pupils }, et pas encore de réponse.
report-class-skill = { $skill } : { $figures }. { report-pupils }.

## Trends, spoken and on the page

report-trend-early = Trop tôt pour une tendance.
report-trend-steady = Pas de changement net depuis le début.
report-trend-level = { $up ->
    [yes] Hausse
   *[no] Baisse
} du niveau, de { $before } à { $now }.
report-trend-accuracy = { $up ->
    [yes] Hausse
   *[no] Baisse
} de la réussite, de { $before } à { $now } pour cent.

## The page

report-title = Tablée : suivi des progrès
report-span = { $same ->
    [yes] Réponses du { $first }.
   *[no] Réponses du { $first } au { $last }.
}
report-overview = Vue d'ensemble
report-by-pupil = Par élève, toutes compétences réunies
report-by-skill = Par compétence, tous élèves réunis
report-pupil-skills = { $name }, par compétence
report-over-time = { $name } : { $skill }, par { $by ->
    [day] jour
    [week] semaine
    [month] mois
    [quarter] trimestre
   *[year] année
}
report-chart = { $caption }. Graphique du niveau et de la réussite, dont les chiffres sont dans le tableau qui suit.
report-percent = { $percent } %
report-never = aucune
report-no-answers = Pas encore de réponse.
report-reading = Lire les chiffres
report-means-accuracy = La part des questions réussies du premier coup et sans aide.
report-means-tries = Toutes les réponses données, justes ou non.
report-means-helped = Les questions pour lesquelles l'élève a demandé de l'aide.
report-means-level = La difficulté de la dernière question, à partir de 1. Elle s'adapte à l'élève : la réussite peut baisser quand le niveau monte.
report-means-trend = Les dernières questions comparées aux premières, de cinq à vingt de chaque côté. C'est un repère, pas une évaluation.

## Columns, on the page and in the spreadsheet

report-column-pupil = Élève
report-column-pupils = Élèves
report-column-first = Prénom
report-column-last = Nom
report-column-game = Jeu
report-column-skill = Compétence
report-column-day = Date
report-column-week = Semaine du
report-column-month = Mois
report-column-quarter = Trimestre
report-column-year = Année
report-column-latest = Dernière réponse
report-column-questions = Questions
report-column-tries = Essais
report-column-right = Réussies
report-column-accuracy = Réussite
report-column-percent = Réussite (%)
report-column-helped = Aides
report-column-level = Niveau
report-column-trend = Tendance
