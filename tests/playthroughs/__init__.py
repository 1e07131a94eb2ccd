"""Recorded games and questions, which show any change in the rules' behaviour as a diff.

Each game has a folder, named by its id, of text files. A line that starts with `>` is an input, and the
indented lines under it are what the program made of it. A line that starts with `#` is a comment.

    > do KIND {payload}          takes an action, as the journal stores it
    > run PROCEDURE {fields}     moves, attacks, flies or rebuilds in Red Tide, from the position
    > ask QUESTION {fields}      asks a question, as `assistant.ask` does
    > options {options}          chooses the options for later questions, until the first action
    > chart ID [[row, column, text], ...]      enters a chart
    > paint BOARD [corrections]  corrects a board
    > reset                      starts again, with no actions, options, charts or corrections
    > state                      shows the state of the game, without the fields that are empty or false

The charts, terrain and counters in these files are made up. They are not those of the printed games.

To add a case, add its input line. After that, or after an intended change of behaviour, run
`python -m tests.playthroughs` to rewrite the indented lines, and read the diff before you commit it.
"""
