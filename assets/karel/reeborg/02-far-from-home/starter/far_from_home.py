# First face west. Then walk until at_goal().
turn_left()
