// First face west. Then walk until atGoal().
turnLeft();
