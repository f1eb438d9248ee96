# conda env create -f environment.yml, from a checkout
name: cast
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pip
  - pip: # conda-forge's mne-bids is too old, and one installer keeps the versions together
      - --constraint constraints.txt
      - .
