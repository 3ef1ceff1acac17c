### Why a class list is refused, and how to mend it. Each follows the file's name and a colon.

## The file

list-other-format = this file is not a list that I can read. In a spreadsheet, save it as XLSX, ODS, or CSV in UTF-8.
list-damaged = this workbook is damaged or incomplete. Save it or copy it again.
list-password = this workbook is protected by a password. Save a copy without one.
list-unzips-huge = once unzipped, this workbook is over the limit of { $megabytes } megabytes. Copy the names into a new workbook.
list-too-spread = this workbook spreads over more than { SAY($limit) } cells. Copy the names into a new workbook.
list-no-pupils = I find no pupils in this file.
list-too-many = this list has { SAY($count) } pupils, and the limit is { SAY($limit) }. Make one file for each class.
list-several-sheets = this workbook has { SAY($count) } sheets: { $names }. Name the class after one of them, or keep only one.
list-several-classes = this list holds { SAY($count) } classes: { $names }. Name the class after one of them or, to take every pupil, delete the class column.

## The headings

list-no-headings = row { $row }, "{ $text }": I cannot tell which column holds the first names. Put the headings "First name" and "Last name" above the columns.
list-no-first-column = row { $row }, "{ $text }": no column is called "First name". Give that heading to the first names.
list-unknown-heading = row { $row }, I do not understand the heading "{ $text }". Call it "Last name" if these are the pupils' surnames, or else delete the column.
list-heading-twice = row { $row }, two columns could be "{ $text }". Keep the pupils' one, and rename or delete the other.
list-above-headings = row { $row }, "{ $text }" looks like a pupil, but is above the headings. Move or delete that row.
list-second-list = row { $row }, the headings "{ $text }" start another list. Make one file for each class, or delete that row if it is the same class.

## A row

list-open-quote = row { $row }, a quotation mark is not closed properly. Close it or remove it.
list-extra-cells = row { $row }, "{ $text }" has more columns than the headings. Remove the extra separator, or add a heading.
list-no-class = row { $row }, "{ $text }" has no class, and the list holds several. Fill it in.
list-no-first-name = row { $row }, "{ $text }" has no first name. Add it, or delete the row if it is not a pupil.
list-not-a-name = row { $row }, "{ $text }" does not look like a pupil's name. Correct or delete that row.
list-name-too-long = row { $row }, "{ $text }" is too long for a name. Shorten it or delete that row.
list-line-break = row { $row }, "{ $text }" takes several lines in one cell. Give each pupil a cell, with no line break.
list-garbled = row { $row }, the accents in "{ $text }" are spoilt. Correct them, or save the list as XLSX, or as CSV in UTF-8.
list-which-is-first = row { $row }, in "{ $text }", I cannot tell the first name from the surname. Write only the surname in capitals, or make two columns, "First name" and "Last name".
list-pupil-or-title = row { $row }, "{ $text }" could be a pupil or a title. Write "First name" just above the first pupil.
list-pupil-or-note = row { $row }, "{ $text }" could be a pupil or a note. Delete that row, or the empty row before it.
list-of-parents = row { $row }, "{ $text }" comes a second time, and this list seems to have a row for each parent. Use a list of pupils.
