# A photograph for each writer whom an article names as its "author". The founder's comes from founder.yaml.
# - name: Your Writer
#   photo: images/writer.jpg
