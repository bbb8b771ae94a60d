napkin_fuzzer(roll_fuzzer USES napkin_dice)
