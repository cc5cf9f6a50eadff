# Prompts for the four parts of the journal. Each day shows the next two of each list.
heart:
  - What did you feel today that you did not show?
  - Whom did you help, and who helped you?
  - When were you most like yourself?
  - What are you dreading, and what is underneath that?
  - Which conversation is still going on in your head?
  - What would you have done today if nobody were watching?
  - What are you grateful for that you did not earn?
mind:
  - What was the most important decision of the day, and how did you make it?
  - What got your best hour?
  - What are you assuming that you have not checked?
  - What surprised you?
  - Which problem are you making harder than it is?
  - What would you stop, if stopping were free?
  - What do you know now that you did not know on Monday?
spirit:
  - What did you do today that will still matter in a year?
  - Who is better at their work because of you?
  - What is the money for?
  - When did you last lose track of time?
  - What would you want said about how you handled this week?
  - What are you building that could go on without you?
  - What deserves more patience than you are giving it?
integration:
  - Where did what you feel, think and intend agree today?
  - Where did they pull apart, and which won?
  - Reading the other three parts, what do you notice?
  - What is the one thing to do tomorrow?
  - What would you tell a friend who had written this?
  - What can you put down tonight?
  - Which of the three needs you most this week?
