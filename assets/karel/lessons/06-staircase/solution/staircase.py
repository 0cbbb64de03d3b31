from karel.stanfordkarel import *

def main():
    for i in range(5):
        climb_step()
        pick_beeper()

# Starts and ends facing east.
def climb_step():
    turn_left()
    move()
    turn_right()
    move()

def turn_right():
    turn_left()
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
