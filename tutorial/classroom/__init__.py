"""A lesson in front of a class: slides, votes, pupils at their own pace, results and paper."""
