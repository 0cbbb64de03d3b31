from karel.stanfordkarel import *

def main():
    while beepers_present():
        pick_beeper()
    move()
    while beepers_in_bag():
        put_beeper()

if __name__ == "__main__":
    run_karel_program()
