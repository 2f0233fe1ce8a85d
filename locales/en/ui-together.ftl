## Asking the families

ui-ask = Ask the families
ui-ask-hint = Contact details, months and room for guests
ui-ask-question = Send the question
ui-ask-slips = Print slips
ui-ask-paste = Paste the answers
ui-ask-paste-hint = One family on each line, or the table from a form or a spreadsheet.
ui-ask-take = Fill in the answers
ui-ask-unread = This was not filled in. Enter what matters in the table below, and tick the family as answered.
ui-ask-grid = The families’ answers
ui-ask-grid-hint = A cross is a month in which the family cannot host.
ui-ask-family = Family
ui-ask-answered = Answered
ui-ask-away = { $name } cannot host in { $month }
ui-ask-never = Does not host
ui-slip-lead = The children will visit each other at home in small groups. Please fill this in.
ui-slip-contact = The other families can reach us at:
ui-slip-months = We cannot host in:
ui-slip-guests = We have room for this many guests:

## The working copy

ui-copy-mark = Working copy
ui-issue = Working copy for a contact parent
ui-issue-hint = Without your rules and notes
ui-issue-lead = The parent opens the file in Legegrupper and looks after hosts, dates and contact details. It has no rules, notes, genders or protected names, and cannot make new groups.
ui-issue-then = When it comes back, open it here. You see the changes before you take them. Then send a new working copy.
ui-issue-save = Save a working copy
ui-issue-open = Open one that has come back
ui-return = Send to the teacher
ui-return-hint = Your changes, as a file
ui-return-lead = This is a working copy. You look after hosts, dates and contact details. The teacher makes the groups, and must see it when a child arrives or changes group.
ui-return-then = Save the file and send it to the teacher. When you get a new working copy, open it here. What you have changed meanwhile is carried over.
ui-return-save = Save the file for the teacher
ui-return-open = Open a new working copy
ui-waiting = waits for the teacher
ui-conflicts-title = You have both changed this
ui-conflicts-ours = Yours
ui-conflicts-parent = The parent’s
ui-conflicts-teacher = The teacher’s

## Handing over

ui-handover = Hand the job over
ui-handover-due = Will someone else look after the groups next year?
ui-handover-lead = Send the file and the message to the one who takes over. The file has the children and the plans, and so remembers who has met and who has hosted.
ui-handover-along = What else goes in the file?
ui-handover-contacts = Contact details
ui-handover-notes = Private notes
ui-handover-rules = Rules and protected names
ui-handover-rules-hint = Without the rules, new groups may bring together children whom you keep apart.
ui-handover-save = Save the file
ui-handover-message =
    Thank you for taking over the class’s groups! Here is how to go on:
    1. { $start }
    2. Choose “{ $open }”, and pick the file that comes with this message.
    3. { $last }
ui-handover-start-site = Open { $address } in your browser.
ui-handover-start-app = Install the app Legegrupper, and open it.
ui-handover-then = Look at the plan. When the year’s visits are over, choose “{ $next }”.
ui-handover-then-copy = Look at the plan. For next year’s groups, ask the teacher for a new working copy.
ui-slip-never = not at all
ui-slip-back = Please hand it back to:
