import-not-found = The file does not exist.
import-folder = That is a folder. Choose the file with the class list.
import-unreadable = The file could not be read. Close it in other programs, and check that you may open it.
import-empty = The list is empty: there are no children in it.
import-too-large = The list is too large: the limit is { $megabytes } MB, also once the file is unpacked. Copy the class to a new file, or paste the names.
import-too-many-rows = The list has more than { $thousands },000 rows. Copy the class to a new file, or paste the names.
import-password = The file is protected by a password. Open it and save a copy without one, or copy the names and paste them.
import-damaged-workbook = The file is damaged, or it is not a workbook. Save it again as an Excel or CSV file, or paste the names.
import-picture = The file is a picture, not a class list. Choose a CSV or Excel file, or type the names.
import-pdf = No names could be read in the PDF. It may be a scan or a picture. Type the names, or paste them if they can be copied.
import-document = This kind of document cannot be imported, or it has no text. Open it, copy the names and paste them, or choose an Excel, Word or CSV file.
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
       *[text] a title, a count or a remark
    }.
import-more-rows = { $count } more
import-other-sheets = These sheets were not read: { $sheets }.
import-guessed-columns = No heading says which column has the children’s names, so they were taken from the one that looks most like it. Check them.

import-saved-class = The file is a class saved by Legegrupper, not a list. Open it instead of importing it.
import-apple = The file is from Apple’s Numbers or Pages, which cannot be imported. Export it there as Excel or Word, or copy the names and paste them.
import-rich-text = The file is in Rich Text Format (RTF), which cannot be imported. Open it, copy the names and paste them.
import-too-many-sheets = The workbook has more than { $most } sheets. Copy the class to a new file, or paste the names.
import-too-many-cells = The list has more than { $millions } million cells. Copy the class to a new file, or paste the names.

import-set-aside =
    { $count ->
        [one] In row { $rows }, what stood after the name is not part of it.
       *[other] In rows { $rows }, what stood after the name is not part of it.
    }
import-maybe = “{ $name }” was left out, but could be a child.
import-doubt = Check “{ $name }”. { $doubt }
import-doubt-garbled = It has characters that no name has.
import-doubt-word = It could be a heading or an adult, and not a child.
import-doubt-edge = It does not stand or look like the other names.
import-doubt-more-names = The row may name more than one child.
import-doubt-shared-row = It shared its row with another child.
import-doubt-remark = The last word may be a remark.
import-doubt-bare-row = The rest of its row is empty.
import-doubt-hidden = Its row is hidden in the spreadsheet.
import-doubt-stand-in = It may stand for a protected name.
import-doubt-namesake = Another child has the same name.

import-caution-garbled = Some names have characters that no name has. Save the file as “CSV UTF-8” or as an Excel file (xlsx), and import it again.
import-caution-name-order = The surname may have been taken for the first name. Check the order of the names.
import-caution-no-first-names = The list has surnames but no first names: that column is empty or missing.
import-caution-letters = The letter after each name was read as girl or boy. Check that it is not an initial.
import-caution-parents = The list names parents by their children, so the children’s names were taken from that. Check the spelling.
import-caution-several-in-a-row = Every name in a row was taken for a child. Check that none of them is a parent.
import-caution-uneven-cells = The table has one cell on each line, and some seem to be missing. Check that no parent was taken for a child, and no child for a parent.

import-no-contacts = No parents, phone numbers, e-mail or addresses were found in the list.
import-no-groups = No groups were found in { $file }. Write one on each line, such as “Group 1: Ida, Noah, Alma”.
import-no-known-groups = No group in { $file } has two children from the class.
import-earlier-taken-for = In the earlier groups, “{ $name }” was taken to be { $child }.
import-earlier-unmatched = In the earlier groups, “{ $name }” fits no child in the class, or more than one, and is left out.
import-doubt-status = The remark may mean that this is not a child in the class.
