title: A companion to CAST
author: the cast-ieeg contributors
copyright: "2027"
only_build_toc_files: true
execute:
  execute_notebooks: "off" # papermill has run them
  stderr_output: remove # warnings quote local paths
bibtex_bibfiles: [references.bib]
parse:
  myst_enable_extensions: [dollarmath, substitution]
sphinx:
  recursive_update: true
  extra_extensions: [cast.report.sphinx_extension]
  config:
    bibtex_reference_style: author_year
    html_math_renderer: mathml
    nb_merge_streams: true
    nb_code_prompt_show: Show the plotting code
    nb_code_prompt_hide: Hide the plotting code
    smartquotes_action: q # leave --options alone
    myst_heading_anchors: 2
    html_theme_options:
      use_download_button: false # each notebook has a button of its own
      navbar_persistent: [] # the search box is in the sidebar
