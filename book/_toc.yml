format: jb-book
root: index
parts:
  - caption: The method
    chapters:
      - file: inspect_data
      - file: build_architecture
      - file: compose_losses
      - file: train_loso
      - file: train_quickly
  - caption: The results
    chapters:
      - file: view_reconstructions
      - file: test_depth_gradient
      - file: select_channels
      - file: ablate_model
      - file: vary_calibration
      - file: flip_protocol
      - file: compare_models
      - file: verdicts
      - file: notes
  - caption: The manual
    chapters:
      - file: use_your_recording
      - file: bring_your_own_model
      - file: reproduce_study
      - file: commands
      - file: recordings
      - file: api
      - file: performance
      - file: references
