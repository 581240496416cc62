# A label that a name or a use may mean, where no word list relates the two.
string said     # The meaning of the name's step.
string label    # As the scene has it.
bool is_sure    # Whether it may be acted on. Otherwise it is offered.
bool overrules  # Whether it stands in place of the labels that a list of uses has.
