from karel.stanfordkarel import *

# New questions:
#     beepers_present()
#     beepers_in_bag()
def main():
    pick_beeper()
    move()
    put_beeper()

if __name__ == "__main__":
    run_karel_program()
