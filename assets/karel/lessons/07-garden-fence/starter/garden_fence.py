from karel.stanfordkarel import *

def main():
    # This is one side. A square has four.
    for i in range(4):
        put_beeper()
        move()

if __name__ == "__main__":
    run_karel_program()
