def turn_right():
    turn_left()
    turn_left()
    turn_left()


# Follow the wall on the right until at_goal().
turn_left()
