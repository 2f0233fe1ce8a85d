import-not-found = The file does not exist.
import-folder = That is a folder. Choose the file with the class list.
import-unreadable = The file could not be read. Close it in other programs, and check that you may open it.
import-empty = The list is empty: there are no children in it.
import-too-large = The list is too large: the limit is { $megabytes } MB, also once a workbook is unpacked. Copy the class to a new file, or paste the names.
import-too-many-rows = The list has more than { $thousands },000 rows. Copy the class to a new file, or paste the names.
import-password = The workbook is protected by a password. Open it and save a copy without one, or copy the names and paste them.
import-damaged-workbook = The file is damaged, or it is not a workbook. Save it again as an Excel or CSV file, or paste the names.
import-picture = The file is a picture, not a class list. Choose a CSV or Excel file, or type the names.
import-pdf = The file is a PDF, which cannot be imported. Copy the names from it and paste them, or choose a CSV or Excel file.
import-document = The file is a document or a web page, which cannot be imported. Open it, copy the names and paste them, or choose a CSV or Excel file.
import-not-text = The file is neither a workbook nor text in a known encoding. Save it as an Excel file or as “CSV UTF-8”, or paste the names.
import-open-quote = A quotation mark (") in row { $row } is never closed, so the rows after it cannot be told apart. Remove it and try again.
import-only-headings = The list has column headings but no children under them.
import-no-children = No children were found in the list. If you are typing it, put one name on each line.
import-no-names = No column holds children’s names.
import-no-name-column = No column holds children’s names. The columns are: { $headings }. If one of them does, give it the heading “Name”.
import-several-classes = The list has several classes: { $classes }. Choose one or more of them (on the command line, with --class).
import-unknown-class = The list has no class called “{ $class }”. It has { $classes }.
import-no-classes = The list names no classes, so “{ $class }” cannot be chosen. Import it without choosing a class.
import-name-or-category = Column { $column } could be part of the name or a category. Put headings in the first line, such as “Name, Category” or “Surname, First name”.
import-unclear-gender = The gender “{ $value }” could mean girl or boy. Write “girl” and “boy” in that column.

import-left-out =
    { $count ->
        [one] Row { $rows } was left out
       *[other] Rows { $rows } were left out
    }: { $reason ->
        [noName] no name
        [adult] a teacher, a guardian or another adult
        [inactive] inactive, or has left
        [repeat] the same child as in an earlier row
        [unticked] by your choice
       *[text] a title, a count or a remark
    }.
import-more-rows = { $count } more
import-other-sheets = These sheets were not read: { $sheets }.
import-namesakes = More than one child is called { $name }. They are kept as different children.
import-odd-name = “{ $name }” may stand for a protected name, or have lost some letters. It is kept as a child.
import-guessed-columns = The list has no headings, so the names were taken from the columns that look most like names. Check them.
