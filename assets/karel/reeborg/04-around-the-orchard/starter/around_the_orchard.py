move()
# Go on until at_goal(), and take the apples.
