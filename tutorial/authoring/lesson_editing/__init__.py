"""What the lesson editor does to a draft. The text of its file is all the state that there is."""
