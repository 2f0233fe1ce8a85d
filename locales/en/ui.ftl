ui-close = Close
ui-dismiss = Dismiss
ui-cancel = Cancel
ui-done = Done
