from karel.stanfordkarel import *

def main():
    move()
    turn_left()
    move()
    turn_right()
    move()
    move()
    put_beeper()
    turn_right()

# A new command. So far it does nothing.
def turn_right():
    # Its commands replace "pass".
    pass

if __name__ == "__main__":
    run_karel_program()
