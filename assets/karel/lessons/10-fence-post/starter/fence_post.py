from karel.stanfordkarel import *

def main():
    while front_is_clear():
        pick_beeper()
        move()

if __name__ == "__main__":
    run_karel_program()
