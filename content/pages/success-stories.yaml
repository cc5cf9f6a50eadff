meta:
  title: Success Stories
  description: What members set out to change, in their own words.

hero:
  title: What changes when you keep at it
  text: Members choose their own measure of success. Yours will depend on your work, your field and where you start.

empty:
  title: Are you a member with a story?
  text: We publish a story only when its owner offers it. If the work has changed something for you, we would like to hear.

sections:
  - kind: columns
    title: What we count as success
    items:
      - { title: A clearer name, text: People describe you the way you would describe yourself. }
      - { title: A better week, text: More of your hours go on the work that needs you. }
      - { title: A result you can show, text: An outcome that you chose has moved from its baseline. }

closing:
  title: Choose what you would like to be able to say.
  text: Then give it twenty minutes a day.
