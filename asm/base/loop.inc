/* For the assembly files: runs `step` for each .Lj from `first` to before `end`, which may be the smaller. */
.macro  for_j first, end, step:vararg
  .set .Lj, \first
  .rept (\end-(\first))&(\end>(\first))
        \step
    .set .Lj, .Lj + 1
  .endr
.endm
