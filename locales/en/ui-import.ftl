ui-import-title = Import a class list
ui-import-found =
    { $count ->
        [one] The list has 1 child
       *[other] The list has { $count } children
    }
ui-import-accept =
    { $count ->
        [0] Add the children
        [one] Add 1 child
       *[other] Add { $count } children
    }
ui-import-update = Update the class
ui-import-privacy = Only name and gender or category are kept.
ui-import-children = Children in the list
ui-import-none = No children were found.
ui-import-more = … and { $count } more
ui-import-others = { $count } others

ui-import-which-class = Which class do you want? You can choose several.
ui-import-awaiting-class = Choose a class to see its children.
ui-import-class-size =
    { $count ->
        [one] 1 child
       *[other] { $count } children
    }
ui-import-which-column = No column seems to hold names. If one does, set it to “Name”.
ui-import-name-or-category = What is in “{ $column }” ({ $samples })?
ui-import-which-gender = What does “{ $value }” mean in the gender column?
ui-import-keep-value = Keep “{ $value }”

ui-import-columns = How the list was read
ui-import-column = Column { $number }
ui-import-other-columns =
    { $count ->
        [one] 1 other column
       *[other] { $count } other columns
    }
ui-import-role-of = Read { $column } as
ui-import-role =
    { $role ->
        [name] Name
        [firstName] First name
        [prefix] Prefix (van, de)
        [surname] Surname
        [category] Category
        [class] Class
        [status] Role or status
       *[ignored] Not used
    }

ui-import-left-out =
    { $count ->
        [one] 1 row was left out
       *[other] { $count } rows were left out
    }
ui-import-reason =
    Row { $row }: { $reason ->
        [noName] no name
        [adult] teacher or other adult
        [inactive] inactive or has left
        [repeat] already included
       *[text] title or remark
    }
ui-import-restore = Include
ui-import-restore-name = Include { $name }

ui-import-namesakes = More than one child is called { $name }. Untick one if they are the same child.
ui-import-odd-name = “{ $name }” may stand for a protected name, or have lost some letters. You can correct it afterwards.
ui-import-guessed-columns = The list does not say which columns are names. Check that the names look right.
ui-import-other-sheets = These sheets are not included: { $sheets }.

ui-import-kept =
    { $count ->
        [one] 1 child is in the class already, with rules and history kept.
       *[other] { $count } children are in the class already, and keep their rules and history.
    }
ui-import-new =
    { $count ->
        [one] New in the class:
       *[other] { $count } new in the class:
    }
ui-import-missing =
    { $count ->
        [one] Not in the list:
       *[other] { $count } not in the list:
    }
ui-import-remove-missing =
    { $count ->
        [one] Remove the child who is not in the list
       *[other] Remove the children who are not in the list
    }
