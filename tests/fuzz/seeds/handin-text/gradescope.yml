submission_1:
  :submitters:
  - :name: 'Student A'
    :sid: "7"
