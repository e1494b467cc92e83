"""A lesson in front of a class: slides, leading, votes, own pace, results and printouts."""
