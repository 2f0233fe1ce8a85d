ui-share-title = Share the plan
ui-share-what = What the families get
ui-share-privacy = Whoever has a file or a link can read the children’s names. Your notes and rules are never included.
ui-share-contacts = The family gets the contact details of everyone in the child’s groups. Over a year, that can be most of the class.
ui-share-preview = Preview
ui-share-table = The table in the file

ui-share-pdf = Class plan
ui-share-pdf-hint = All groups, to print or send
ui-share-pdf-about = The whole plan at a glance, for the notice board or as an attachment.
ui-share-family-pdf = Family sheets
ui-share-family-pdf-hint = One for each fridge door
ui-share-family-pdf-about = Print a sheet for each family, or choose a child to send that family its own.
ui-share-html = Page for phones
ui-share-html-hint = Shows the next visit first
ui-share-html-about = One file that works without a network. Parents choose their child; try it below.
ui-share-text = Text
ui-share-text-hint = For a message or an e-mail
ui-share-text-about = Copy it, and paste it into your message to the parents.
ui-share-ics = Calendar
ui-share-ics-hint = For a child or the class
ui-share-ics-about = Puts the visits in a calendar. Some calendars update the same events from a newer file; in others, delete the old ones first.
ui-share-xlsx = Spreadsheet
ui-share-xlsx-hint = Excel or CSV
ui-share-xlsx-about = A row for each visit.
ui-share-link = Link
ui-share-link-hint = The whole plan in one link
ui-share-link-about = The plan is in the link itself. It opens for those who have Legegrupper installed.
ui-share-link-about-web = The plan is in the link itself. It opens in a browser, and the website is not sent the names.

ui-share-for = For
ui-share-every-child = Every child
ui-share-whole-class = The whole class
ui-share-rounds = Include
ui-share-rounds-all = Earlier groups too
ui-share-rounds-coming = The coming visits
ui-share-rounds-term = The rest of this term
ui-share-rounds-range = From … to …
ui-share-from = From
ui-share-to = To
ui-share-paper = Paper
ui-share-full-names = Whole names

ui-share-save-pdf = Save as PDF
ui-share-save-family-pdf = Save as PDF
ui-share-save-family-archive = Save a file for each family
ui-share-save-for-printing = One PDF for printing
ui-share-save-html = Save the page
ui-share-save-ics = Save the calendar
ui-share-save-xlsx = Save for Excel
ui-share-save-csv = Save as CSV
ui-share-save-viewer = Save the viewer
ui-share-copy-text = Copy the text
ui-share-copy-link = Copy the link
ui-share-print = Print
ui-share-add-dates = Add dates
ui-share-saved = Saved as { $name }
ui-share-shared = { $name } has been passed on.
ui-share-downloaded = Look for { $name } among your downloads.
ui-share-copied = Copied. You can paste it now.
ui-share-not-copied = The text could not be copied. Select it and copy it yourself.

ui-share-address-summary = Make links that open in any browser
ui-share-address-how = Put the viewer on a website, such as the school’s, and enter its address here. The viewer holds no names, and one copy serves every class.
ui-share-address = The viewer’s web address

ui-share-pages =
    { $total ->
        [one] 1 page
       *[other] { $total } pages
    }
ui-share-first-pages = The first { $shown } of { $total } pages
ui-share-first-rows = The first { $shown } of { $total } rows
ui-share-too-many-pages = { $total } pages are too many to print from here. Save them as one PDF for printing, and print that.

ui-share-more-ways = More ways to share
ui-share-more-choices = More choices
ui-share-rounds-year = The whole school year
ui-share-language = Language
ui-share-send = Send…
ui-share-to-plan = Go to the plan
ui-share-read-first = Nothing was printed. Read the warning first, and then choose Print.

ui-share-heading = Title
ui-share-message = Message to the families
ui-share-message-hint = It goes in the text, on the sheets and on the page for phones.
ui-share-usual-hint = Change or delete it as you like. Until then it is translated for families who read another language.
ui-share-message-too-long = The message to the families is too long. Shorten it before you hand anything out.
ui-share-use-starter = Start from a suggestion
ui-share-organiser = Whom can the families ask?
ui-share-organiser-example = Such as “Jo, Ida’s mum”
