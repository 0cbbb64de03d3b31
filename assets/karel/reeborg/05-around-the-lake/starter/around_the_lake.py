def turn_right():
    turn_left()
    turn_left()
    turn_left()


put()
# Follow the wall until you meet the token.
