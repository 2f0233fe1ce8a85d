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
ui-import-children = Children in the list
ui-import-none = No children were found.
ui-import-more = … and { $count } more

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
        [contacts] Contact details
        [groups] Earlier groups
        [namesakes] Tells namesakes apart
       *[ignored] Not used
    }

ui-import-kept =
    { $count ->
        [one] 1 child is in the class already, with rules and history kept.
       *[other] { $count } children are in the class already, and keep their rules and history.
    }

ui-import-new =
    { $count ->
        [one] New in the class: { $names }.
       *[other] { $count } are new in the class: { $names }.
    }
ui-import-who = Who are these?
ui-import-who-is = Who is { $name }?
ui-import-new-child = A new child
ui-import-same-as = The same as { $name }
ui-import-will-be = Keeps rules and history, as { $name }
ui-import-missing =
    { $count ->
        [one] One child is not in the list. Tick if the child has left the class.
       *[other] { $count } children are not in the list. Tick those who have left the class.
    }
ui-import-changed = The list says otherwise about these. Untick what should stay as it is.
ui-import-change = { $name }: from { $from } to { $to }
ui-import-whose = Few or none of these children are in the open class
ui-import-as-new-class = Start a new class
ui-import-as-this-class = Add to the open class
ui-import-accept-new-class = Create the class

ui-import-back = Back
ui-import-discard = Discard the list
ui-import-given = Your list
ui-import-how = Marked names become children. Choose a name or a word to mark or unmark it.
ui-import-in-doubt =
    { $count ->
        [0] No name is in doubt
        [one] 1 name is in doubt
       *[other] { $count } names are in doubt
    }
ui-import-maybe =
    { $cause ->
        [adult] Taken for an adult. Choose the name if it is a child.
        [inactive] Seems to have left. Choose the name if the child is in the class.
       *[text] Not included. Choose the name if it is a child.
    }
ui-import-shown = Families see: { $name }
ui-import-category-of = Girl or boy: { $name }
ui-import-remove = Remove { $name }
ui-import-name-of = Name: { $name }
ui-import-add = Add a child
ui-import-turn = Swap first name and surname
ui-import-contacts = Keep contact details
ui-import-contacts-hint = Parents, phones, e-mail and addresses. Families see those of their own groups.
ui-import-contacts-replace = Parents, phones, e-mail and addresses. They replace what the children have now.
ui-import-privacy = Contact details, remarks and ID numbers are not kept.
ui-import-privacy-contacts = Remarks and ID numbers are not kept.

ui-import-purpose = The list has groups. What do you want from it?
ui-import-purpose-children = The children
ui-import-purpose-history = The groups, as earlier ones
ui-import-purpose-both = Both
ui-import-accept-both =
    { $count ->
        [one] Add 1 child and the groups
       *[other] Add { $count } children and their groups
    }
ui-import-accept-rounds =
    { $count ->
        [0] Add the groups
        [one] Add 1 earlier round
       *[other] Add { $count } earlier rounds
    }
ui-import-rounds-known =
    { $count ->
        [one] The class has one of the rounds already, so it is not added again.
       *[other] The class has { $count } of the rounds already, so they are not added again.
    }
ui-import-no-groups = No groups were found. Write one on each line, such as “Group 1: Ida, Noah, Alma”.
ui-import-unsure =
    { $count ->
        [one] Who is this?
       *[other] Who are these?
    }
ui-import-nobody = Nobody in the class

ui-earlier-lead = If the class has had groups before, the plan takes into account who has met. Paste last year’s table or message, or pick the children. Those you remember will do.
ui-earlier-paste = Paste groups
ui-earlier-paste-hint = A table from Word, a spreadsheet or a web page, or one group on each line.
ui-earlier-paste-example = Group 1: Ida, Noah, Alma
ui-earlier-by-hand = Pick the children
ui-earlier-round = Earlier round { $number }
ui-earlier-edit = Edit { $name }
ui-earlier-discard = Discard
ui-earlier-next = One more group
ui-earlier-rest = All the rest
ui-earlier-all-placed = Everyone has a group
ui-earlier-was-host = { $name } was a host
