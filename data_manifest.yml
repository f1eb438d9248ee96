# The public datasets. `cohorts` says what each one is; `files` gives every file's size, SHA-256 and URL.
# `preprocessed_bytes` is a rough size of the preprocessed cohort, to judge the free disk space by.
cohorts:
  ds004752:
    title: Simultaneous scalp and intracranial EEG of 15 patients in a verbal working-memory task
    source: https://doi.org/10.18112/openneuro.ds004752.v1.0.1
    version: 1.0.1
    licence: CC0
    citation: Dimakopoulos, Mégevand, Stieglitz, Imbach and Sarnthein (2022), eLife 11:e78677, doi:10.7554/eLife.78677
    preprocessed_bytes: 2000000000
  gin:
    title: Nine of the same patients, as NIX files
    source: https://doi.org/10.12751/g-node.d76994
    version: the DOI's archive, with the checksums of NEMAR's nm000363
    licence: CC BY-SA 4.0
    citation: Boran et al. (2020), Scientific Data 7:30, doi:10.1038/s41597-020-0364-3
    preprocessed_bytes: 900000000
  eegmmidb:
    title: Scalp EEG of five people from the EEG Motor Movement/Imagery Dataset
    source: https://doi.org/10.13026/C28G6P
    version: 1.0.0
    licence: ODC-By 1.0
    citation: Schalk et al. (2004), PhysioNet, doi:10.13026/C28G6P
    preprocessed_bytes: 45000000
  ds006392:
    title: Scalp and depth EEG of one patient during flashes of light, as MEF3
    source: https://doi.org/10.18112/openneuro.ds006392.v1.0.1
    version: 1.0.1
    licence: CC0
    citation: Pal Attia, Robbins and Hermes, OpenNeuro, doi:10.18112/openneuro.ds006392.v1.0.1
    preprocessed_bytes: 30000000
  ds007445:
    title: Scalp EEG with thalamic and cortical SEEG of 12 patients, one run with a seizure from each
    source: https://doi.org/10.18112/openneuro.ds007445.v1.0.2
    version: 1.0.2
    licence: CC0
    citation: Panchavati et al. (2026), medRxiv, doi:10.64898/2026.02.03.26345480
    preprocessed_bytes: 3500000000

files:
  eegmmidb:
    S001/S001R03.edf:
      size: 2596896
      sha256: "3427c8d01bff1380bc9ab9f27a35ece2af5dfadf3e291bbc05eb66e4dadbfe2e"
      url: https://physionet.org/files/eegmmidb/1.0.0/S001/S001R03.edf
    S001/S001R04.edf:
      size: 2596896
      sha256: "3d161f88e1c00632585287d2ce584c2bc0f08862438eb255ea8723e00fac693d"
      url: https://physionet.org/files/eegmmidb/1.0.0/S001/S001R04.edf
    S001/S001R07.edf:
      size: 2596896
      sha256: "6320a941815eb7a0bc632e32c07c88b6e2281a0e2f177e8f49e2d0a16231145c"
      url: https://physionet.org/files/eegmmidb/1.0.0/S001/S001R07.edf
    S002/S002R03.edf:
      size: 2555616
      sha256: "cbabe29620b19978454bc429f59976f6ee8f32f6392e4fcdf7e463981248072c"
      url: https://physionet.org/files/eegmmidb/1.0.0/S002/S002R03.edf
    S002/S002R04.edf:
      size: 2555616
      sha256: "fcd37831378c411d50c223d97ffbc00949be2271d093f1d8e56bbe7c02bd1539"
      url: https://physionet.org/files/eegmmidb/1.0.0/S002/S002R04.edf
    S002/S002R07.edf:
      size: 2555616
      sha256: "cdba64ad60574903248aed651d393c148df3c611eebdc9694717a04e2e2deef3"
      url: https://physionet.org/files/eegmmidb/1.0.0/S002/S002R07.edf
    S003/S003R03.edf:
      size: 2596896
      sha256: "ebf184ea51d9aa3178190583f428db02f184e22412ff300a5f224776d1e8dbb4"
      url: https://physionet.org/files/eegmmidb/1.0.0/S003/S003R03.edf
    S003/S003R04.edf:
      size: 2596896
      sha256: "7d0732eea963488a53153835524e55c2b68220b0a0c7c5be99e535a9f5367e7f"
      url: https://physionet.org/files/eegmmidb/1.0.0/S003/S003R04.edf
    S003/S003R07.edf:
      size: 2596896
      sha256: "d8a610bf60a19c1d653a11633f7df40bd7b3eca976bebf2b525eb65017fdf044"
      url: https://physionet.org/files/eegmmidb/1.0.0/S003/S003R07.edf
    S004/S004R03.edf:
      size: 2555616
      sha256: "b24e3ae9d302935be06c0905d1e925ad68a94b4a5b20dc659cbc63bb8481d503"
      url: https://physionet.org/files/eegmmidb/1.0.0/S004/S004R03.edf
    S004/S004R04.edf:
      size: 2555616
      sha256: "c9ddf0294961f0b877192a2479802b9c6c88403682a17b5ad679fd6485aa6f59"
      url: https://physionet.org/files/eegmmidb/1.0.0/S004/S004R04.edf
    S004/S004R07.edf:
      size: 2555616
      sha256: "eb00bf6a816a6ded6f93e0b96d2a1c2ae8f6d13a59e39d475bf94d57fb842643"
      url: https://physionet.org/files/eegmmidb/1.0.0/S004/S004R07.edf
    S005/S005R03.edf:
      size: 2555616
      sha256: "3bf2695b66661a274bb099dd093c8f2eb4ede8a7068ec4bfd0a1fe9f4bfc0e18"
      url: https://physionet.org/files/eegmmidb/1.0.0/S005/S005R03.edf
    S005/S005R04.edf:
      size: 2555616
      sha256: "956d0857b17b040955fee9b2384f818f85bfb02248c387d9aa7930c42934ca0c"
      url: https://physionet.org/files/eegmmidb/1.0.0/S005/S005R04.edf
    S005/S005R07.edf:
      size: 2555616
      sha256: "630fbaf27a7a962a4a8bd61396b6a1c4f56b44e85fa5e9400016ca19085ad1f9"
      url: https://physionet.org/files/eegmmidb/1.0.0/S005/S005R07.edf
  gin:
    Data_Subject_01_Session_01.h5:
      size: 410499073
      sha256: "625c36b87b9558ac7d5ed64f1d3e6fd6f3fe39ede3358e86bb5007f858ee0e92"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_01_Session_01.h5
    Data_Subject_01_Session_02.h5:
      size: 400978077
      sha256: "b8c87c9fd0ed8c2ede11b5a363b3e6f408b59d90e5de3f7a6b1e34ce0d03f3d9"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_01_Session_02.h5
    Data_Subject_01_Session_03.h5:
      size: 350691220
      sha256: "07ba969f32d560b907bc3a8f2dc701676f83687cc515facf5058365977d2adc8"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_01_Session_03.h5
    Data_Subject_01_Session_04.h5:
      size: 350691300
      sha256: "a9f81b50a6d3bf8af1bd9c4b7d1a7714f83251cf6460a52c8e4bea1db2fb6302"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_01_Session_04.h5
    Data_Subject_02_Session_01.h5:
      size: 549350502
      sha256: "65789f65d32dc57a124dc034b890f2e46687c3d182765ed23c341f0297b2bef2"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_02_Session_01.h5
    Data_Subject_02_Session_02.h5:
      size: 543058297
      sha256: "e2d5db8efca44d29ac72cc7b14ff28475521600a3b82a69be2f12e1136e62f8e"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_02_Session_02.h5
    Data_Subject_02_Session_03.h5:
      size: 512607442
      sha256: "a82a9e7adda779a5e4b286b48430cf8f20f72498e4c21800cde5c80e85724280"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_02_Session_03.h5
    Data_Subject_02_Session_04.h5:
      size: 506955128
      sha256: "79d061abc2b30ebab44a2496516ca8cc25cf55cb557b4179124451087c0304d1"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_02_Session_04.h5
    Data_Subject_02_Session_05.h5:
      size: 432983632
      sha256: "7382c7f99dd767c93ba8809800d1d3c493682a81763cd36426c6b648b5406598"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_02_Session_05.h5
    Data_Subject_02_Session_06.h5:
      size: 466230060
      sha256: "280fe9623dc44ea1717be546efb27fd5f7527419d497a4efdb9cd1781caf1869"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_02_Session_06.h5
    Data_Subject_02_Session_07.h5:
      size: 461134282
      sha256: "2e4f2583e629edd0fccef333b3bf6441db3a685a2a29f9b01907c83ae5369871"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_02_Session_07.h5
    Data_Subject_03_Session_01.h5:
      size: 296073321
      sha256: "d7b011d5f24aaf11db60e8a984ea323dbc72ee17b0d5679da6601989838af2b5"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_03_Session_01.h5
    Data_Subject_03_Session_02.h5:
      size: 322784157
      sha256: "9d5afa6f1a97ab21878c5737509e3a5d162a9491e10262236e5bbef238a34a01"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_03_Session_02.h5
    Data_Subject_03_Session_03.h5:
      size: 325530310
      sha256: "f8266dab98b225a8fcf3f188a16cad8b4f650100e67593ce1e871a205b897271"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_03_Session_03.h5
    Data_Subject_04_Session_01.h5:
      size: 660963000
      sha256: "33207f2a0c981e63c9b265a3b483d588d2ac1744d626c82203a6152c2cf8551a"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_04_Session_01.h5
    Data_Subject_04_Session_02.h5:
      size: 668238184
      sha256: "87899921b72cc03e9e5f3af98568f9bf5dc5cebcf6ba0def415b8b4b0e077be3"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_04_Session_02.h5
    Data_Subject_05_Session_01.h5:
      size: 262917168
      sha256: "86a41715b2fae8d55473c8de2a65b10d54f9d250b9e16c5a3e90a38ac4973ca2"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_05_Session_01.h5
    Data_Subject_05_Session_02.h5:
      size: 261382061
      sha256: "e9c5524e3ef782915083db2864e92725321dd5c4ef38229d823187e607f6b3e5"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_05_Session_02.h5
    Data_Subject_05_Session_03.h5:
      size: 259083131
      sha256: "6b1b18c90c8f4a8a5af00d8572c623e5f916a1ae131a7dd3dde4b435b62c3aa6"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_05_Session_03.h5
    Data_Subject_06_Session_01.h5:
      size: 505929755
      sha256: "4db8348b7ef7c6e9d236617fc50cef427ce26288f1656e3721349a4bb561e975"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_06_Session_01.h5
    Data_Subject_06_Session_02.h5:
      size: 510372818
      sha256: "c666442aea5b64f812bf5f544b41a9f3e2298c2ddc2169961908918aebd90594"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_06_Session_02.h5
    Data_Subject_06_Session_03.h5:
      size: 498871030
      sha256: "eed82203e249396e821c6eb380c853bc054ff82d2bd0529ff19912c90ac66b7a"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_06_Session_03.h5
    Data_Subject_06_Session_04.h5:
      size: 446740947
      sha256: "d7eb827aa0e02a04103e0dc38482d89b1667a05694cb3d971f8dfbf730526951"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_06_Session_04.h5
    Data_Subject_06_Session_05.h5:
      size: 446740907
      sha256: "bac1d40c0da32ddb3d4450e278fff0120c1701000fe823e374b919a4b6dc31f7"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_06_Session_05.h5
    Data_Subject_06_Session_06.h5:
      size: 446740355
      sha256: "d1aae765c57fa4ae2feaeb73c28b4160bc608d94680c8f176b46c906990eb579"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_06_Session_06.h5
    Data_Subject_06_Session_07.h5:
      size: 446741419
      sha256: "6301b2baa87573fdf7bdc9f94997134f9b892164d842f1281ca493cae2d99f3f"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_06_Session_07.h5
    Data_Subject_07_Session_01.h5:
      size: 436560878
      sha256: "d97b1f8d8a1b1bae0908a3946af97ebc643a21177b3fb14ac0a4d9be71095a00"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_07_Session_01.h5
    Data_Subject_07_Session_02.h5:
      size: 558641399
      sha256: "5d9fd92b18f6c54f3bc478909c6ba1a01342b21fc1954c2a714840b38ab7f849"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_07_Session_02.h5
    Data_Subject_07_Session_03.h5:
      size: 537733002
      sha256: "038071bbc9acad4e70c9f38d85e60192bd5e81cd17f964010e672a8b31fa55a3"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_07_Session_03.h5
    Data_Subject_07_Session_04.h5:
      size: 523039960
      sha256: "c63e97e1d3c8076bd0bfe483f58539ed67faa76fab014911514b97e24d114538"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_07_Session_04.h5
    Data_Subject_08_Session_01.h5:
      size: 583108837
      sha256: "4d38576782c31995610904d35ae5fd55dc49e28f6e2b5da44e8ed8d54b68b21a"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_08_Session_01.h5
    Data_Subject_08_Session_02.h5:
      size: 557623416
      sha256: "9d0e6619bf7db351304e0f97eabd7ed2f3d53efde48e37659e4345256456a9c4"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_08_Session_02.h5
    Data_Subject_08_Session_03.h5:
      size: 559045051
      sha256: "2064259537fd9f4765fe820d30001a0e208f8024d1ad037642f13d1e61fbe6bc"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_08_Session_03.h5
    Data_Subject_08_Session_04.h5:
      size: 569544702
      sha256: "b83b43b7238287b7294802a8079f4d7564088049141108f70eb5d2e7d80b0e78"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_08_Session_04.h5
    Data_Subject_08_Session_05.h5:
      size: 575211229
      sha256: "a5f0dde5ab76c6ebd4ab2d613d21c4a90f132c2b45def1a130406bbfbcb9e424"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_08_Session_05.h5
    Data_Subject_09_Session_01.h5:
      size: 521116846
      sha256: "c902afe026d54c55c5d8f14c9020b46263d498c3aa4417bb5dce15fc17373857"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_09_Session_01.h5
    Data_Subject_09_Session_02.h5:
      size: 533291779
      sha256: "db6cfb10398516d59ba37da0fa0a16eda827d77264052ae65580f2a2930cb5f8"
      url: https://gin.g-node.org/doi/Human_MTL_units_scalp_EEG_and_iEEG_verbal_WM/raw/master/data_nix/Data_Subject_09_Session_02.h5
  ds004752:
    CHANGES:
      size: 93
      sha256: "a7aba3c73d8db3daad96f731ed16c4f7d737e0a4af3735ef7a776fd4c7e184f5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/CHANGES?versionId=udRAoOFCPJn57BDrpnYf1uBS67Xqri8G
    README:
      size: 3930
      sha256: "2f0dd72c21241483f6df178039c9a9275e740b09429375edb2a09ed56cc0b88c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/README?versionId=aHI._eiLZMB2f.GQhe9kgCNUbLvQ_lxA
    dataset_description.json:
      size: 1524
      sha256: "c676a05397df5ae595a3166b697ff119b3abe2e9d5d8549ca55e06e83da2aed3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/dataset_description.json?versionId=AUkS034yWehcBw0EYJTvJnhoiNKH0vPf
    participants.json:
      size: 816
      sha256: "669c665bdcccaf685a6baa8b37063399f32d577586f0d627b2a72f32e71b75c6"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/participants.json?versionId=rEa5dvwhFmulTQI8HSqbIQtQzC7tMSOn
    participants.tsv:
      size: 759
      sha256: "c76679cf5c25b5bc0932a872d86d646403021d3e4e39db7bf5a51d44a9904795"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/participants.tsv?versionId=hu49qiUi.OFbM0xTs9dNs.KTwx1q8Dlr
    sub-01/ses-01/eeg/sub-01_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 534
      sha256: "efae952d3c84e920cb3b48af1945994d5760905066c296705f0750a52e08b5c3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-01/eeg/sub-01_ses-01_task-verbalWM_run-01_channels.tsv?versionId=_dgz0YoOY496zF_tUttX5dGuDmx6Cvw8
    sub-01/ses-01/eeg/sub-01_ses-01_task-verbalWM_run-01_eeg.edf:
      size: 3045120
      sha256: "a98fddde607a50e41ba94496e85d8caaf2e3ee1aebbf2409e1b2870387e1f85e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-01/eeg/sub-01_ses-01_task-verbalWM_run-01_eeg.edf?versionId=Ygv6DNrcKXK8Q765DhNcm3L0_fdDxDiP
    sub-01/ses-01/eeg/sub-01_ses-01_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "40c065d8777fe1daf2b84df05f8b44998d7cb6ce43359327bb8a2eafa581d8a7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-01/eeg/sub-01_ses-01_task-verbalWM_run-01_eeg.json?versionId=LxeSkqT7E2t3p7yukL8RR86nC7ITLX89
    sub-01/ses-01/eeg/sub-01_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-01/eeg/sub-01_ses-01_task-verbalWM_run-01_events.json?versionId=2NTwPgJJGOBlprCmTw8.iYhRyDgL1Ul6
    sub-01/ses-01/eeg/sub-01_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2304
      sha256: "acea8f3008f4abe32bd01943b65bf03f252cabf56d64af0ce89ae02610ce063b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-01/eeg/sub-01_ses-01_task-verbalWM_run-01_events.tsv?versionId=vf.5PTLJ_6rr_6E.A55iJmF8ZbFJzu.K
    sub-01/ses-01/ieeg/sub-01_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 1483
      sha256: "77431d94450a22d090664ed5674aacc829a04d932b7a3cdbfcd818fa6f8ba76f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-01/ieeg/sub-01_ses-01_task-verbalWM_run-01_channels.tsv?versionId=7dObPiLYrzsQ2FpiE_i_eLjCN4ajSTxA
    sub-01/ses-01/ieeg/sub-01_ses-01_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-01/ieeg/sub-01_ses-01_task-verbalWM_run-01_electrodes.json?versionId=sgfFSPv3fO31ygu8f_3ZLrv4q6OAaMGO
    sub-01/ses-01/ieeg/sub-01_ses-01_task-verbalWM_run-01_electrodes.tsv:
      size: 5073
      sha256: "3382b31607328162a68100702eca2bb8c77d0b4cb62e00c77e39b8c282746b8b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-01/ieeg/sub-01_ses-01_task-verbalWM_run-01_electrodes.tsv?versionId=BSS5TubD4zbi.XoFDQvFxcGQXZDGxt47
    sub-01/ses-01/ieeg/sub-01_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-01/ieeg/sub-01_ses-01_task-verbalWM_run-01_events.json?versionId=2nW6aih4YivFDXdALDD3jMq7QmxWn3RW
    sub-01/ses-01/ieeg/sub-01_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2453
      sha256: "c80ac5b2bd30d9e483a458cf06cb9565a0128496ca28cf989918c4210a43130b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-01/ieeg/sub-01_ses-01_task-verbalWM_run-01_events.tsv?versionId=nZn1.ydo_vacwsFfHfpWk8K6ur09rVhv
    sub-01/ses-01/ieeg/sub-01_ses-01_task-verbalWM_run-01_ieeg.edf:
      size: 76812544
      sha256: "8296a9020841ca6a5202c95750f41f628aad218552a6b7d9a69063caa9ffcf6c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-01/ieeg/sub-01_ses-01_task-verbalWM_run-01_ieeg.edf?versionId=gL0iDO_d4Ax1UjZEUGaVNUb7sHib8VPj
    sub-01/ses-01/ieeg/sub-01_ses-01_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "76ff59d3ec2060c07294d1fed97a7341bcb0eb6e8b764363b48760f04c449fb3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-01/ieeg/sub-01_ses-01_task-verbalWM_run-01_ieeg.json?versionId=jF9qG1tPziU7gxlO0yaypS4yewVRbO40
    sub-01/ses-01/sub-01_ses-01_scans.tsv:
      size: 87
      sha256: "725a6d4ef3426d75267a7ad4dbb25c8eb8e3c54d3dbad110c6adf42f37e6f574"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-01/sub-01_ses-01_scans.tsv?versionId=Q9f.AJgZkE44uxMaPro.w_sZijcumjZL
    sub-01/ses-02/eeg/sub-01_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 534
      sha256: "efae952d3c84e920cb3b48af1945994d5760905066c296705f0750a52e08b5c3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-02/eeg/sub-01_ses-02_task-verbalWM_run-01_channels.tsv?versionId=p9hACNhGOq66D.RwOHVNMMkDzI0VGg.V
    sub-01/ses-02/eeg/sub-01_ses-02_task-verbalWM_run-01_eeg.edf:
      size: 3045120
      sha256: "a3a977978c076323edaedaab4aea37245b116ec1a76df7b72403cc185320e7bd"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-02/eeg/sub-01_ses-02_task-verbalWM_run-01_eeg.edf?versionId=z9cxvunUzKylDuxYvgMPUVKzUmLBRv6s
    sub-01/ses-02/eeg/sub-01_ses-02_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "40c065d8777fe1daf2b84df05f8b44998d7cb6ce43359327bb8a2eafa581d8a7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-02/eeg/sub-01_ses-02_task-verbalWM_run-01_eeg.json?versionId=GnlGJCAKVwzbCV3xRDP.ptTZF0ikPBuB
    sub-01/ses-02/eeg/sub-01_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-02/eeg/sub-01_ses-02_task-verbalWM_run-01_events.json?versionId=bKr0SkM10kveRCQBFNNtIAf0bChSeWme
    sub-01/ses-02/eeg/sub-01_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2287
      sha256: "c1bb940e7987544d5e12a85f3c0db93b68de696e1925264568ecc407f210b72e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-02/eeg/sub-01_ses-02_task-verbalWM_run-01_events.tsv?versionId=r3QmvT_P7gVWUe_qnUsVVSRZ5hA4NTR6
    sub-01/ses-02/ieeg/sub-01_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 1483
      sha256: "77431d94450a22d090664ed5674aacc829a04d932b7a3cdbfcd818fa6f8ba76f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-02/ieeg/sub-01_ses-02_task-verbalWM_run-01_channels.tsv?versionId=8hI1OY547QoTByGl_oUWVU_gjlm1TPuK
    sub-01/ses-02/ieeg/sub-01_ses-02_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-02/ieeg/sub-01_ses-02_task-verbalWM_run-01_electrodes.json?versionId=qAnLfHDNhXLS8RrEBl5gFazzYU_H19Hu
    sub-01/ses-02/ieeg/sub-01_ses-02_task-verbalWM_run-01_electrodes.tsv:
      size: 5073
      sha256: "3382b31607328162a68100702eca2bb8c77d0b4cb62e00c77e39b8c282746b8b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-02/ieeg/sub-01_ses-02_task-verbalWM_run-01_electrodes.tsv?versionId=mlAY4b.IFaKWWJriuqm5RT64ft1sdGgg
    sub-01/ses-02/ieeg/sub-01_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-02/ieeg/sub-01_ses-02_task-verbalWM_run-01_events.json?versionId=uesbe5eQEEoDoZf0vyzqBm6JxYUz6Imy
    sub-01/ses-02/ieeg/sub-01_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2436
      sha256: "cb8fcc8f8f30dc8dbb947a4143b7e4042af0a1beb6a2a5f8828cd9a7a7e3d298"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-02/ieeg/sub-01_ses-02_task-verbalWM_run-01_events.tsv?versionId=jX6kJHx6RY5FWDBc9QwakTq_Orp8Dxj_
    sub-01/ses-02/ieeg/sub-01_ses-02_task-verbalWM_run-01_ieeg.edf:
      size: 76812544
      sha256: "ca4167176a30f6ce829f8853c6b7f8e2209d17a448159034424ef556a133f56c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-02/ieeg/sub-01_ses-02_task-verbalWM_run-01_ieeg.edf?versionId=VCsV2Ss218URHMmrTfLtkXOOG5ZXVMVM
    sub-01/ses-02/ieeg/sub-01_ses-02_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "76ff59d3ec2060c07294d1fed97a7341bcb0eb6e8b764363b48760f04c449fb3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-02/ieeg/sub-01_ses-02_task-verbalWM_run-01_ieeg.json?versionId=wnq92EpW.wl0z57QsbgHYfdiMleNzErL
    sub-01/ses-02/sub-01_ses-02_scans.tsv:
      size: 87
      sha256: "39dc94f2659ddc8954c17cf53d05afeccb0f571e06ab442c5e69414644906849"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-02/sub-01_ses-02_scans.tsv?versionId=.lScuZfXgfKjkNt6DhzL04nd9KgHzTyw
    sub-01/ses-03/eeg/sub-01_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 534
      sha256: "efae952d3c84e920cb3b48af1945994d5760905066c296705f0750a52e08b5c3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-03/eeg/sub-01_ses-03_task-verbalWM_run-01_channels.tsv?versionId=QB15lETgcgQ5qVxGkbtvCgsITRGqcQhS
    sub-01/ses-03/eeg/sub-01_ses-03_task-verbalWM_run-01_eeg.edf:
      size: 3045120
      sha256: "ecf03558ad43f0a0275f217f8e03090ca6ce8e42b0ad3fc6f1971d9ce9ee7467"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-03/eeg/sub-01_ses-03_task-verbalWM_run-01_eeg.edf?versionId=B2nOLl85qOGrY.AAYPp21aCNFfyxHZLb
    sub-01/ses-03/eeg/sub-01_ses-03_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "40c065d8777fe1daf2b84df05f8b44998d7cb6ce43359327bb8a2eafa581d8a7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-03/eeg/sub-01_ses-03_task-verbalWM_run-01_eeg.json?versionId=7JCpnnMAAtneWqPq4VYUq4FKkt3eTvhQ
    sub-01/ses-03/eeg/sub-01_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-03/eeg/sub-01_ses-03_task-verbalWM_run-01_events.json?versionId=.GJ5t.9dCA5Am_mzeCiPESoyHF6LLZUu
    sub-01/ses-03/eeg/sub-01_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2317
      sha256: "9ff83efada1033f499fca1c22b4ba4c53f15fcbcdec0f9046fa85c467c72f571"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-03/eeg/sub-01_ses-03_task-verbalWM_run-01_events.tsv?versionId=NscdyOERgUl79kbnLjQ0rPZ4vEOyu_lG
    sub-01/ses-03/ieeg/sub-01_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 1483
      sha256: "77431d94450a22d090664ed5674aacc829a04d932b7a3cdbfcd818fa6f8ba76f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-03/ieeg/sub-01_ses-03_task-verbalWM_run-01_channels.tsv?versionId=d1dYdcsb4jIf9Zg1v6Aq2joVoYveXU2U
    sub-01/ses-03/ieeg/sub-01_ses-03_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-03/ieeg/sub-01_ses-03_task-verbalWM_run-01_electrodes.json?versionId=vw9iy0enrDxBZCeKSihtbGnEWrP8.38C
    sub-01/ses-03/ieeg/sub-01_ses-03_task-verbalWM_run-01_electrodes.tsv:
      size: 5073
      sha256: "3382b31607328162a68100702eca2bb8c77d0b4cb62e00c77e39b8c282746b8b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-03/ieeg/sub-01_ses-03_task-verbalWM_run-01_electrodes.tsv?versionId=RCksIV.toYxczzGFvbOKigDkAa.kUVGk
    sub-01/ses-03/ieeg/sub-01_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-03/ieeg/sub-01_ses-03_task-verbalWM_run-01_events.json?versionId=zFYBQ.UFOEcmy_BIQ7o_IT64KQcLGt8V
    sub-01/ses-03/ieeg/sub-01_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2466
      sha256: "896356b0e2178fb9336455f6fd4b81c34d2845d3d04b307db93de3145b112efd"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-03/ieeg/sub-01_ses-03_task-verbalWM_run-01_events.tsv?versionId=0.hCu0bxZ5fv94V5m_rclmxWbFEJFBWU
    sub-01/ses-03/ieeg/sub-01_ses-03_task-verbalWM_run-01_ieeg.edf:
      size: 76812544
      sha256: "b76f191e627e2fddcfa3c7dffd9f53bf42f6619b1a6011195a286b6211f937b9"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-03/ieeg/sub-01_ses-03_task-verbalWM_run-01_ieeg.edf?versionId=x50F8YIrCRxlKkip.hCT49raAtWm4mzM
    sub-01/ses-03/ieeg/sub-01_ses-03_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "76ff59d3ec2060c07294d1fed97a7341bcb0eb6e8b764363b48760f04c449fb3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-03/ieeg/sub-01_ses-03_task-verbalWM_run-01_ieeg.json?versionId=v0RA698a_Xt6Nnnq6Em4WSOK82WjvrB5
    sub-01/ses-03/sub-01_ses-03_scans.tsv:
      size: 87
      sha256: "11c77447500d8d68f984b52c6871863546e9c0f54da158dcc0180857da7c5c83"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-03/sub-01_ses-03_scans.tsv?versionId=zqUlzblNmntJMEtjKKi1ZjrzrfHfhTmh
    sub-01/ses-04/eeg/sub-01_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 534
      sha256: "efae952d3c84e920cb3b48af1945994d5760905066c296705f0750a52e08b5c3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-04/eeg/sub-01_ses-04_task-verbalWM_run-01_channels.tsv?versionId=4LImakR2D2LUBTp0Uk1t.2.pcBPAxW0G
    sub-01/ses-04/eeg/sub-01_ses-04_task-verbalWM_run-01_eeg.edf:
      size: 3045120
      sha256: "f1b61ddb704715be39fb9d68543c184795cfac2d4e999837961a27189d5c1a02"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-04/eeg/sub-01_ses-04_task-verbalWM_run-01_eeg.edf?versionId=5t7G2nmg4V8LPhd1Ra8kEqWX1C06D5hu
    sub-01/ses-04/eeg/sub-01_ses-04_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "40c065d8777fe1daf2b84df05f8b44998d7cb6ce43359327bb8a2eafa581d8a7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-04/eeg/sub-01_ses-04_task-verbalWM_run-01_eeg.json?versionId=GXFqUfW7KyLi_mnl3lOvO4lxeTkmvMGM
    sub-01/ses-04/eeg/sub-01_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-04/eeg/sub-01_ses-04_task-verbalWM_run-01_events.json?versionId=8HP3Ou0ZS_eoXLehiOaWWFrdHwS0dIsu
    sub-01/ses-04/eeg/sub-01_ses-04_task-verbalWM_run-01_events.tsv:
      size: 2338
      sha256: "0c147cb41aa59d81aa9a281fc016c8202a53b5c403982ba75b5aa29553b71457"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-04/eeg/sub-01_ses-04_task-verbalWM_run-01_events.tsv?versionId=RnT6RYC26ESQRPQFyfusfSYi8ZzxUZq6
    sub-01/ses-04/ieeg/sub-01_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 1483
      sha256: "77431d94450a22d090664ed5674aacc829a04d932b7a3cdbfcd818fa6f8ba76f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-04/ieeg/sub-01_ses-04_task-verbalWM_run-01_channels.tsv?versionId=sFizwzNeGlI2p4qkQYQieuqH2TbTCmiR
    sub-01/ses-04/ieeg/sub-01_ses-04_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-04/ieeg/sub-01_ses-04_task-verbalWM_run-01_electrodes.json?versionId=A8I2tY6ebCZDnFRh_m_VWW4GAvc_azPI
    sub-01/ses-04/ieeg/sub-01_ses-04_task-verbalWM_run-01_electrodes.tsv:
      size: 5073
      sha256: "3382b31607328162a68100702eca2bb8c77d0b4cb62e00c77e39b8c282746b8b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-04/ieeg/sub-01_ses-04_task-verbalWM_run-01_electrodes.tsv?versionId=yxqvOrr8MSOk1Vy4eOIY71ndGPHEbMaD
    sub-01/ses-04/ieeg/sub-01_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-04/ieeg/sub-01_ses-04_task-verbalWM_run-01_events.json?versionId=xUQ1flbley67WM2h9X8gZve4KjCuIXDi
    sub-01/ses-04/ieeg/sub-01_ses-04_task-verbalWM_run-01_events.tsv:
      size: 2487
      sha256: "cbb1f972df9d1541807d781785c82a5dc01ea822b91809e6355ed740a65c40e6"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-04/ieeg/sub-01_ses-04_task-verbalWM_run-01_events.tsv?versionId=0R6GSntnhPbDH7tP9wp7DAuSzwjiKNuf
    sub-01/ses-04/ieeg/sub-01_ses-04_task-verbalWM_run-01_ieeg.edf:
      size: 76812544
      sha256: "e244f940fb6f5bd4ef5951cbd381f92c7d745f74daf7d94c60f5f182085539ba"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-04/ieeg/sub-01_ses-04_task-verbalWM_run-01_ieeg.edf?versionId=ADaSNt14zD6iC5ipMBWbKCrxNOQIokPI
    sub-01/ses-04/ieeg/sub-01_ses-04_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "76ff59d3ec2060c07294d1fed97a7341bcb0eb6e8b764363b48760f04c449fb3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-04/ieeg/sub-01_ses-04_task-verbalWM_run-01_ieeg.json?versionId=pmEUrTEyJhYu4k8v1utaFy5W4XkPg3d0
    sub-01/ses-04/sub-01_ses-04_scans.tsv:
      size: 87
      sha256: "fbf1ab2225864f25492eba58b0577f17d60eb623311b5429514f6cda3ac30ed6"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/ses-04/sub-01_ses-04_scans.tsv?versionId=kdpIIUk9MCHGC6Nv2dxaF4UEWbeyRaOK
    sub-01/sub-01_sessions.tsv:
      size: 133
      sha256: "1a8b7ae4914fffd424b978fa94a07f49480003f1dfe622d66084a654e1cacbe2"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-01/sub-01_sessions.tsv?versionId=Lqf4wl_2ecqDqLxA6BGjZMUonhukE1UB
    sub-02/ses-01/eeg/sub-02_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 259
      sha256: "93144eee02da14260cd98afb1fa295b77497dc559337e47e62d92b57260e9999"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-01/eeg/sub-02_ses-01_task-verbalWM_run-01_channels.tsv?versionId=qdm6cqx.3biG88ldt2InAa2Iu469d5u2
    sub-02/ses-01/eeg/sub-02_ses-01_task-verbalWM_run-01_eeg.edf:
      size: 1256704
      sha256: "9ea6a804096901827ae04de995936be64c0334ea5df8e7d4b608031ea8d40c8f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-01/eeg/sub-02_ses-01_task-verbalWM_run-01_eeg.edf?versionId=QTij7y8rDWJ8q7gRbzYQlQPRgzkRPclD
    sub-02/ses-01/eeg/sub-02_ses-01_task-verbalWM_run-01_eeg.json:
      size: 1375
      sha256: "ea63de7e0b8ceffffc0303eedbdb431bab26386459c33fbd83e1003074a33d9c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-01/eeg/sub-02_ses-01_task-verbalWM_run-01_eeg.json?versionId=OSL7ngHcSBWdNPgGvwkAAToR7hWZtEak
    sub-02/ses-01/eeg/sub-02_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-01/eeg/sub-02_ses-01_task-verbalWM_run-01_events.json?versionId=4n7nZ8Ctawa5TgzzPYDVu1n8AsWHuX_V
    sub-02/ses-01/eeg/sub-02_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2271
      sha256: "8bf05f83b9a78188199eb912e36c30e23e7332fe4402c44c554765e6b5f76a1f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-01/eeg/sub-02_ses-01_task-verbalWM_run-01_events.tsv?versionId=4O4pA0Vjnt3Jj8nSB8zZ4O_FK7YBJY7w
    sub-02/ses-01/ieeg/sub-02_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-01/ieeg/sub-02_ses-01_task-verbalWM_run-01_channels.tsv?versionId=2B8rJO1Jxp7m0HVEYtB_.GyefPy8CofR
    sub-02/ses-01/ieeg/sub-02_ses-01_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-01/ieeg/sub-02_ses-01_task-verbalWM_run-01_electrodes.json?versionId=uDwE6aeQkBbNzgPtOqh9EH_aLygQLZ8v
    sub-02/ses-01/ieeg/sub-02_ses-01_task-verbalWM_run-01_electrodes.tsv:
      size: 6627
      sha256: "5673a2809a6d8b6026a6160efc5745f3f0045ecfaea6f60bb283b2544acbefde"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-01/ieeg/sub-02_ses-01_task-verbalWM_run-01_electrodes.tsv?versionId=8PuksUPy3Zy8SIvjsXRTDT8_eDTXQAGj
    sub-02/ses-01/ieeg/sub-02_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-01/ieeg/sub-02_ses-01_task-verbalWM_run-01_events.json?versionId=TV91pHg5tVJMwXNY0IV8FwKEOIskdpVk
    sub-02/ses-01/ieeg/sub-02_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2417
      sha256: "ee46d96fc03a71d723fc34a2c7a524fb36f8247acaf94d28d584b7e5824030c4"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-01/ieeg/sub-02_ses-01_task-verbalWM_run-01_events.tsv?versionId=Pq2j6GJ2uFVcp1ItgOKV_46xEss47gr9
    sub-02/ses-01/ieeg/sub-02_ses-01_task-verbalWM_run-01_ieeg.edf:
      size: 100368640
      sha256: "18d62f725e567e310e0fd4f7af93e61b1938f535b3dc1350272ac1687142fc62"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-01/ieeg/sub-02_ses-01_task-verbalWM_run-01_ieeg.edf?versionId=yODNr3_msGGTpsBiA.Hcpe2MqmA.ON.D
    sub-02/ses-01/ieeg/sub-02_ses-01_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-01/ieeg/sub-02_ses-01_task-verbalWM_run-01_ieeg.json?versionId=ldB.oXmyDjcD6W8osiLfpVCZtkgUtD.P
    sub-02/ses-01/sub-02_ses-01_scans.tsv:
      size: 87
      sha256: "4e9e340109ba8d68f9f8d74dc6074d447caa35add3d4afd4ed600634e352b6f6"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-01/sub-02_ses-01_scans.tsv?versionId=ikhP_JehGkuYU.jMXq0t39wQRp5VC9oA
    sub-02/ses-02/eeg/sub-02_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 259
      sha256: "93144eee02da14260cd98afb1fa295b77497dc559337e47e62d92b57260e9999"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-02/eeg/sub-02_ses-02_task-verbalWM_run-01_channels.tsv?versionId=eoH34A5ykwDPHWD1hx1NLvfnaijvW9_g
    sub-02/ses-02/eeg/sub-02_ses-02_task-verbalWM_run-01_eeg.edf:
      size: 1205504
      sha256: "a3843e52ff52be2762c52e008ee8acb44c66e6fe409af9e607adeb92d8e6d53f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-02/eeg/sub-02_ses-02_task-verbalWM_run-01_eeg.edf?versionId=QmkzgzDWmQoEiRWojK539_4c9f4f5Y7Y
    sub-02/ses-02/eeg/sub-02_ses-02_task-verbalWM_run-01_eeg.json:
      size: 1375
      sha256: "ea63de7e0b8ceffffc0303eedbdb431bab26386459c33fbd83e1003074a33d9c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-02/eeg/sub-02_ses-02_task-verbalWM_run-01_eeg.json?versionId=9BwxbwNoovlNKf67ESNPw2bCwZkAVQox
    sub-02/ses-02/eeg/sub-02_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-02/eeg/sub-02_ses-02_task-verbalWM_run-01_events.json?versionId=QqhxOU0d_kxvys_5WD297Iqp8KnQ4cOa
    sub-02/ses-02/eeg/sub-02_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2167
      sha256: "ad95bdd218696e1a72852c6dc780162e50488114d25b065b434629a28e5cee5c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-02/eeg/sub-02_ses-02_task-verbalWM_run-01_events.tsv?versionId=9sXfoEpITXeBkznkn0.HIVS9l_O82C5N
    sub-02/ses-02/ieeg/sub-02_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-02/ieeg/sub-02_ses-02_task-verbalWM_run-01_channels.tsv?versionId=YFAo0pbIVkRQvJrMs4CWiIuEZX8fNuda
    sub-02/ses-02/ieeg/sub-02_ses-02_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-02/ieeg/sub-02_ses-02_task-verbalWM_run-01_electrodes.json?versionId=TJCMPE4lzVJYoL7ayeiSDm2CmNe.5LLu
    sub-02/ses-02/ieeg/sub-02_ses-02_task-verbalWM_run-01_electrodes.tsv:
      size: 6627
      sha256: "5673a2809a6d8b6026a6160efc5745f3f0045ecfaea6f60bb283b2544acbefde"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-02/ieeg/sub-02_ses-02_task-verbalWM_run-01_electrodes.tsv?versionId=NImHI9aTqADYWY5gMzWO_4OX2k5W._RS
    sub-02/ses-02/ieeg/sub-02_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-02/ieeg/sub-02_ses-02_task-verbalWM_run-01_events.json?versionId=GQz5g4YvgcFwNhS6CVtxu6dID0bWh6o5
    sub-02/ses-02/ieeg/sub-02_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2307
      sha256: "4134ef8fe497210203c8591ae42dc31b0485fd320f0731d42b22b13dd17436b9"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-02/ieeg/sub-02_ses-02_task-verbalWM_run-01_events.tsv?versionId=HUxrPUHgsY0vhhUDIUXrGd9kVd_2yKB3
    sub-02/ses-02/ieeg/sub-02_ses-02_task-verbalWM_run-01_ieeg.edf:
      size: 96272640
      sha256: "cbded0b9776a65c6804799753c4b94583f460b4e35da1ac76f59cc88e3e0fa8a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-02/ieeg/sub-02_ses-02_task-verbalWM_run-01_ieeg.edf?versionId=8JeEffTMT_kYOVEt21MXmklwaLT2yt8B
    sub-02/ses-02/ieeg/sub-02_ses-02_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-02/ieeg/sub-02_ses-02_task-verbalWM_run-01_ieeg.json?versionId=Ryl403XMCRxu9rWq_H_yqapnvM4itNeF
    sub-02/ses-02/sub-02_ses-02_scans.tsv:
      size: 87
      sha256: "99bb0012d6d077e046e467579fdffaa80a6a5771e5d9d1a1fd5e2b8a7ec0b692"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-02/sub-02_ses-02_scans.tsv?versionId=kZNP9R94zVbDKMip7OLERTbDTPuHvJiB
    sub-02/ses-03/eeg/sub-02_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 259
      sha256: "93144eee02da14260cd98afb1fa295b77497dc559337e47e62d92b57260e9999"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-03/eeg/sub-02_ses-03_task-verbalWM_run-01_channels.tsv?versionId=nyDF7ySzGPezfwPsk104l1NmIvD96o7X
    sub-02/ses-03/eeg/sub-02_ses-03_task-verbalWM_run-01_eeg.edf:
      size: 1282304
      sha256: "46fa98691affb5d3add4d57e81d056eacf374895aa68c8cdc7c46f25739c26ee"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-03/eeg/sub-02_ses-03_task-verbalWM_run-01_eeg.edf?versionId=bDGf7hVyYEVsm_9506EXuI7F4SrdxpV7
    sub-02/ses-03/eeg/sub-02_ses-03_task-verbalWM_run-01_eeg.json:
      size: 1375
      sha256: "ea63de7e0b8ceffffc0303eedbdb431bab26386459c33fbd83e1003074a33d9c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-03/eeg/sub-02_ses-03_task-verbalWM_run-01_eeg.json?versionId=KpIeGPfwWdDYt4u9MA6hip0IvqVrlM0G
    sub-02/ses-03/eeg/sub-02_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-03/eeg/sub-02_ses-03_task-verbalWM_run-01_events.json?versionId=lg9XDcyQEFif7RGyzoiQOnK5dFFzmdP.
    sub-02/ses-03/eeg/sub-02_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2297
      sha256: "42ce9fec3825fa4aa6af0de53938d9a0d2e35489fd11ff637b645a46ccdb259e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-03/eeg/sub-02_ses-03_task-verbalWM_run-01_events.tsv?versionId=eomf7MEM2TNROwXzByWJNOazk4zTwWMH
    sub-02/ses-03/ieeg/sub-02_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-03/ieeg/sub-02_ses-03_task-verbalWM_run-01_channels.tsv?versionId=r7wXzbP2FwSlNRGxWHvpXIPT3ki5xBzu
    sub-02/ses-03/ieeg/sub-02_ses-03_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-03/ieeg/sub-02_ses-03_task-verbalWM_run-01_electrodes.json?versionId=bzgZ83FYHgLweIdnEn_s1qW_WqS4b109
    sub-02/ses-03/ieeg/sub-02_ses-03_task-verbalWM_run-01_electrodes.tsv:
      size: 6627
      sha256: "5673a2809a6d8b6026a6160efc5745f3f0045ecfaea6f60bb283b2544acbefde"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-03/ieeg/sub-02_ses-03_task-verbalWM_run-01_electrodes.tsv?versionId=C6KBj2BU3dLNQYamem8jVSXgK36kiGPg
    sub-02/ses-03/ieeg/sub-02_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-03/ieeg/sub-02_ses-03_task-verbalWM_run-01_events.json?versionId=J67jbF5tCoPVQtLcvEV7NOB09Nar_6ik
    sub-02/ses-03/ieeg/sub-02_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2446
      sha256: "f86bdb2c2b66063803b1271da02f965b25693ff7480710d47c654d02284cb4a6"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-03/ieeg/sub-02_ses-03_task-verbalWM_run-01_events.tsv?versionId=EygYvSBI1092xzRDnKcL4ntIRhVrhR8h
    sub-02/ses-03/ieeg/sub-02_ses-03_task-verbalWM_run-01_ieeg.edf:
      size: 102416640
      sha256: "9a8aab3a7136509f1dcc07cdaf0f8ad12bd6fce2f1a81f5cd63af8774c4ad9d9"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-03/ieeg/sub-02_ses-03_task-verbalWM_run-01_ieeg.edf?versionId=HGb9I_yPFDyCuJ4NRNYn9LRUZ77_ZMae
    sub-02/ses-03/ieeg/sub-02_ses-03_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-03/ieeg/sub-02_ses-03_task-verbalWM_run-01_ieeg.json?versionId=9bFJpS0dLSgdNRrhXXBoKJQjN84wme21
    sub-02/ses-03/sub-02_ses-03_scans.tsv:
      size: 87
      sha256: "6d947f477063d75ab5babab85b20aa95cdce1b16a3ee67d9f1520ba3e23dfd82"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-03/sub-02_ses-03_scans.tsv?versionId=VtC98YasIkLUqzcHZbMkg0DFyzt2m645
    sub-02/ses-04/eeg/sub-02_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 259
      sha256: "93144eee02da14260cd98afb1fa295b77497dc559337e47e62d92b57260e9999"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-04/eeg/sub-02_ses-04_task-verbalWM_run-01_channels.tsv?versionId=zJnPsmd56mPWn8XlmzQbhDNFoZux1P5E
    sub-02/ses-04/eeg/sub-02_ses-04_task-verbalWM_run-01_eeg.edf:
      size: 1231104
      sha256: "972ef3d459931087884bc6cffcc863b401e2fc52b4de9441fb11274008ce5a26"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-04/eeg/sub-02_ses-04_task-verbalWM_run-01_eeg.edf?versionId=ZU7qAk4D5bWqPq.PUA46o4aro9oLysM1
    sub-02/ses-04/eeg/sub-02_ses-04_task-verbalWM_run-01_eeg.json:
      size: 1375
      sha256: "ea63de7e0b8ceffffc0303eedbdb431bab26386459c33fbd83e1003074a33d9c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-04/eeg/sub-02_ses-04_task-verbalWM_run-01_eeg.json?versionId=siuqIcorDcJMCFsgpvA3sxiC9jyzs9Cp
    sub-02/ses-04/eeg/sub-02_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-04/eeg/sub-02_ses-04_task-verbalWM_run-01_events.json?versionId=7P48kr80btZXO_5i9U.VEuRpSM_VI4q5
    sub-02/ses-04/eeg/sub-02_ses-04_task-verbalWM_run-01_events.tsv:
      size: 2217
      sha256: "65d0958b4d3fe33c5061abcfa088c646119b2cdf4b558bb09fc60a4da3443977"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-04/eeg/sub-02_ses-04_task-verbalWM_run-01_events.tsv?versionId=48rSAiSSdPkcVHDoKjkHpJboWICsxVbH
    sub-02/ses-04/ieeg/sub-02_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-04/ieeg/sub-02_ses-04_task-verbalWM_run-01_channels.tsv?versionId=aa8F032tvBsk67XqJDr_eENQtjBNrG8y
    sub-02/ses-04/ieeg/sub-02_ses-04_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-04/ieeg/sub-02_ses-04_task-verbalWM_run-01_electrodes.json?versionId=X4V0CBm5s3_KviTvbh.2.f6gHs6O9de5
    sub-02/ses-04/ieeg/sub-02_ses-04_task-verbalWM_run-01_electrodes.tsv:
      size: 6627
      sha256: "5673a2809a6d8b6026a6160efc5745f3f0045ecfaea6f60bb283b2544acbefde"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-04/ieeg/sub-02_ses-04_task-verbalWM_run-01_electrodes.tsv?versionId=TBFSBv3AFcWrrk5TzmTluhSSmaxuDHvV
    sub-02/ses-04/ieeg/sub-02_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-04/ieeg/sub-02_ses-04_task-verbalWM_run-01_events.json?versionId=WL9KMTzBRwz5ncF0SW9hjERQgc68A83U
    sub-02/ses-04/ieeg/sub-02_ses-04_task-verbalWM_run-01_events.tsv:
      size: 2360
      sha256: "6a1b017329c322c567abefa158a5d04c2aee8a296f737cf20aace9b35603d2a3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-04/ieeg/sub-02_ses-04_task-verbalWM_run-01_events.tsv?versionId=Yjk7IEoGjCsuKvxLsUE3mVe3na9ibWkv
    sub-02/ses-04/ieeg/sub-02_ses-04_task-verbalWM_run-01_ieeg.edf:
      size: 98320640
      sha256: "c144641941832ba9962102e2ba940d6b2fc8dabb1ece8e51bd8d464e828b855d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-04/ieeg/sub-02_ses-04_task-verbalWM_run-01_ieeg.edf?versionId=lPEQLJXxqOAiL1ndz0wZrTPRTu4M7bev
    sub-02/ses-04/ieeg/sub-02_ses-04_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-04/ieeg/sub-02_ses-04_task-verbalWM_run-01_ieeg.json?versionId=n9Ud8_IvnM6ez9yeQSS1Qz0k7_VXLrd7
    sub-02/ses-04/sub-02_ses-04_scans.tsv:
      size: 87
      sha256: "f3d8ccc79a0ab1143daf215ec69603f55416e6ece60e4f3b8802dc9e62d81e8e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-04/sub-02_ses-04_scans.tsv?versionId=zSDBk_eGlV02OLtV2GN9JWgKeI5S2wXr
    sub-02/ses-05/eeg/sub-02_ses-05_task-verbalWM_run-01_channels.tsv:
      size: 259
      sha256: "93144eee02da14260cd98afb1fa295b77497dc559337e47e62d92b57260e9999"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-05/eeg/sub-02_ses-05_task-verbalWM_run-01_channels.tsv?versionId=O9bpdp6xStrYRYFO7wcxUgfjersMc8Ue
    sub-02/ses-05/eeg/sub-02_ses-05_task-verbalWM_run-01_eeg.edf:
      size: 1179904
      sha256: "74609e1dccc619a62813b99e9a74d24778c038477dd5fa3959c4977833148ce3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-05/eeg/sub-02_ses-05_task-verbalWM_run-01_eeg.edf?versionId=mCChM291eWJdyiV75RL1AymgDjL0eN.N
    sub-02/ses-05/eeg/sub-02_ses-05_task-verbalWM_run-01_eeg.json:
      size: 1375
      sha256: "ea63de7e0b8ceffffc0303eedbdb431bab26386459c33fbd83e1003074a33d9c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-05/eeg/sub-02_ses-05_task-verbalWM_run-01_eeg.json?versionId=cIOvh8rXD.RVN.rrqBL.zErl3_zKmFqi
    sub-02/ses-05/eeg/sub-02_ses-05_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-05/eeg/sub-02_ses-05_task-verbalWM_run-01_events.json?versionId=bG4bZxaIQ05qhBXD_toEtOjbKeggTfPb
    sub-02/ses-05/eeg/sub-02_ses-05_task-verbalWM_run-01_events.tsv:
      size: 2112
      sha256: "16b678cd2d5d058d0800b7a7bbf3ad5477395d62d8b84400d7d3f3789ffbef8a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-05/eeg/sub-02_ses-05_task-verbalWM_run-01_events.tsv?versionId=KtU6l0AC5pYXUWhSOOVi9QLphVsW0c6Y
    sub-02/ses-05/ieeg/sub-02_ses-05_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-05/ieeg/sub-02_ses-05_task-verbalWM_run-01_channels.tsv?versionId=KZTqBddQSFPA0hf8_3BqAu43Jj.Gtu7J
    sub-02/ses-05/ieeg/sub-02_ses-05_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-05/ieeg/sub-02_ses-05_task-verbalWM_run-01_electrodes.json?versionId=54z1VEZIfpu3XYV2lSxbNd4CJ2TQDJs.
    sub-02/ses-05/ieeg/sub-02_ses-05_task-verbalWM_run-01_electrodes.tsv:
      size: 6627
      sha256: "5673a2809a6d8b6026a6160efc5745f3f0045ecfaea6f60bb283b2544acbefde"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-05/ieeg/sub-02_ses-05_task-verbalWM_run-01_electrodes.tsv?versionId=e1xXS7OdpnOqqUGZUTzmg6jBpHoIlxb0
    sub-02/ses-05/ieeg/sub-02_ses-05_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-05/ieeg/sub-02_ses-05_task-verbalWM_run-01_events.json?versionId=1FIeK1F6_oxi02j0PwuXVXmdJ508l012
    sub-02/ses-05/ieeg/sub-02_ses-05_task-verbalWM_run-01_events.tsv:
      size: 2249
      sha256: "6e2d6a59249401b9676120956a028b8758107ea76e2333bb4d29574368a571be"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-05/ieeg/sub-02_ses-05_task-verbalWM_run-01_events.tsv?versionId=XqwjvAOPeM0O7K6CosqTkgUBicaJPHNR
    sub-02/ses-05/ieeg/sub-02_ses-05_task-verbalWM_run-01_ieeg.edf:
      size: 94224640
      sha256: "57842f175c2fe7db252a7e069a69f335b336e34356b781e82d8c744359fba1ae"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-05/ieeg/sub-02_ses-05_task-verbalWM_run-01_ieeg.edf?versionId=9TgWUzoVRA_FCD_77r631cSrm4GI6HO0
    sub-02/ses-05/ieeg/sub-02_ses-05_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-05/ieeg/sub-02_ses-05_task-verbalWM_run-01_ieeg.json?versionId=EpEIQhgCNVH5QnA8HD0upcpQIMsDWAwE
    sub-02/ses-05/sub-02_ses-05_scans.tsv:
      size: 87
      sha256: "1feee8f4e6e94f8418eb4675cfb732b13624975f5a34698146a6487111e5bebe"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-05/sub-02_ses-05_scans.tsv?versionId=SGqLByY8Ed0zetaUyTYVKFhTAO2a3mSa
    sub-02/ses-06/eeg/sub-02_ses-06_task-verbalWM_run-01_channels.tsv:
      size: 259
      sha256: "93144eee02da14260cd98afb1fa295b77497dc559337e47e62d92b57260e9999"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-06/eeg/sub-02_ses-06_task-verbalWM_run-01_channels.tsv?versionId=v3m6s6tydJWrAJ3pMeP_zGVnF8gX19C9
    sub-02/ses-06/eeg/sub-02_ses-06_task-verbalWM_run-01_eeg.edf:
      size: 1282304
      sha256: "6a2ad7597bb1a9cd9c183ebfe852d0f5a2adfff2173edbb211b41fa6122e42e4"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-06/eeg/sub-02_ses-06_task-verbalWM_run-01_eeg.edf?versionId=TuWZ9O02bWLllC3eGmWNZkz4bt75_5ej
    sub-02/ses-06/eeg/sub-02_ses-06_task-verbalWM_run-01_eeg.json:
      size: 1375
      sha256: "ea63de7e0b8ceffffc0303eedbdb431bab26386459c33fbd83e1003074a33d9c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-06/eeg/sub-02_ses-06_task-verbalWM_run-01_eeg.json?versionId=nfktPLk8.dxdQoafpxfTihk2huxjWBon
    sub-02/ses-06/eeg/sub-02_ses-06_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-06/eeg/sub-02_ses-06_task-verbalWM_run-01_events.json?versionId=Es61qYm7Ey9c4K.XAlGgaXTQOnP1cpJx
    sub-02/ses-06/eeg/sub-02_ses-06_task-verbalWM_run-01_events.tsv:
      size: 2291
      sha256: "2e780d6c8a9fe995cc504e5f10e5f848e879b9aef81159d77df24c921db55c6b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-06/eeg/sub-02_ses-06_task-verbalWM_run-01_events.tsv?versionId=a4CebkEjn_noVWiUCSOl6ntswx4_tHxa
    sub-02/ses-06/ieeg/sub-02_ses-06_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-06/ieeg/sub-02_ses-06_task-verbalWM_run-01_channels.tsv?versionId=mqCpGS29cJJhDokMWDIVfAscQG9Kenwq
    sub-02/ses-06/ieeg/sub-02_ses-06_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-06/ieeg/sub-02_ses-06_task-verbalWM_run-01_electrodes.json?versionId=r7HmbivNF0EmHQUpmOBlGinByeM3nefe
    sub-02/ses-06/ieeg/sub-02_ses-06_task-verbalWM_run-01_electrodes.tsv:
      size: 6627
      sha256: "5673a2809a6d8b6026a6160efc5745f3f0045ecfaea6f60bb283b2544acbefde"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-06/ieeg/sub-02_ses-06_task-verbalWM_run-01_electrodes.tsv?versionId=BlpG_WFyLLB5bRkPxe9SXaEjLW8FNorz
    sub-02/ses-06/ieeg/sub-02_ses-06_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-06/ieeg/sub-02_ses-06_task-verbalWM_run-01_events.json?versionId=r5gUAhNUMJKH18bvR6Z7PMnW.1Rg9h08
    sub-02/ses-06/ieeg/sub-02_ses-06_task-verbalWM_run-01_events.tsv:
      size: 2440
      sha256: "e07f93e8b41014ce8bcf4e923a5c58e7fd4115e4038f80193d906cde6a7b4b29"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-06/ieeg/sub-02_ses-06_task-verbalWM_run-01_events.tsv?versionId=zOEMnaJGIU83AToU7y_bwPs9yGwUbI4m
    sub-02/ses-06/ieeg/sub-02_ses-06_task-verbalWM_run-01_ieeg.edf:
      size: 102416640
      sha256: "aacc49efe038fd61ca74f9e731174595aefcd67a2b3883f5a28c05fd85219fee"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-06/ieeg/sub-02_ses-06_task-verbalWM_run-01_ieeg.edf?versionId=LbkFpucof3rACvatUr2mzB7B.S_q8b8o
    sub-02/ses-06/ieeg/sub-02_ses-06_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-06/ieeg/sub-02_ses-06_task-verbalWM_run-01_ieeg.json?versionId=UHQeFDEpJspHqmE6D21Ud2LmLSiW7erd
    sub-02/ses-06/sub-02_ses-06_scans.tsv:
      size: 87
      sha256: "bc3b0bc3a5a7128c72d11280cc9be92fb02de26a5c8ddd3d28fa52c660dd54f4"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-06/sub-02_ses-06_scans.tsv?versionId=NnPHTTp6.VVpyJ2p4jzTEmiIujJXgVDS
    sub-02/ses-07/eeg/sub-02_ses-07_task-verbalWM_run-01_channels.tsv:
      size: 259
      sha256: "93144eee02da14260cd98afb1fa295b77497dc559337e47e62d92b57260e9999"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-07/eeg/sub-02_ses-07_task-verbalWM_run-01_channels.tsv?versionId=HXrzCoI7Y0SECAM6RwYTxozXIsPLlzvv
    sub-02/ses-07/eeg/sub-02_ses-07_task-verbalWM_run-01_eeg.edf:
      size: 1256704
      sha256: "192f6616b749a80431c4adb5dd34209d32cd6099ef631d0f359357e3cf2e648a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-07/eeg/sub-02_ses-07_task-verbalWM_run-01_eeg.edf?versionId=57oqCo37dNtNEnJmutrWGqrv6UtDIrpj
    sub-02/ses-07/eeg/sub-02_ses-07_task-verbalWM_run-01_eeg.json:
      size: 1375
      sha256: "ea63de7e0b8ceffffc0303eedbdb431bab26386459c33fbd83e1003074a33d9c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-07/eeg/sub-02_ses-07_task-verbalWM_run-01_eeg.json?versionId=S2c9HtJkx8xGw7j8Iw6OuT1Ls2VKuWZ5
    sub-02/ses-07/eeg/sub-02_ses-07_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-07/eeg/sub-02_ses-07_task-verbalWM_run-01_events.json?versionId=yCCrFTmmNq2HgCAJPGCSXWp0UnWStusk
    sub-02/ses-07/eeg/sub-02_ses-07_task-verbalWM_run-01_events.tsv:
      size: 2255
      sha256: "99a5f7b90de6b27f4f86a0ad6265eb9e864167ec859760fed6969cca8a52b147"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-07/eeg/sub-02_ses-07_task-verbalWM_run-01_events.tsv?versionId=xBvVWK0VViiTsjDaX2WDx.V9VXwxtwdE
    sub-02/ses-07/ieeg/sub-02_ses-07_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-07/ieeg/sub-02_ses-07_task-verbalWM_run-01_channels.tsv?versionId=C3UDhW.lqksgWHahCZBfeGqpeUxu2awA
    sub-02/ses-07/ieeg/sub-02_ses-07_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-07/ieeg/sub-02_ses-07_task-verbalWM_run-01_electrodes.json?versionId=fwcMryEMK8yFRIHJp3.lu_ZV0jJltSfJ
    sub-02/ses-07/ieeg/sub-02_ses-07_task-verbalWM_run-01_electrodes.tsv:
      size: 6627
      sha256: "5673a2809a6d8b6026a6160efc5745f3f0045ecfaea6f60bb283b2544acbefde"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-07/ieeg/sub-02_ses-07_task-verbalWM_run-01_electrodes.tsv?versionId=Ykh6kPGWJLsRq7QDdCzVQhEhSfDwuUmn
    sub-02/ses-07/ieeg/sub-02_ses-07_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-07/ieeg/sub-02_ses-07_task-verbalWM_run-01_events.json?versionId=cNEO7H7qvbR0dGnD8PSjDE7NChlYwBSC
    sub-02/ses-07/ieeg/sub-02_ses-07_task-verbalWM_run-01_events.tsv:
      size: 2401
      sha256: "d0e59c0c77bb52736f3473092cbbc783099bbc1f5bcda1c60a26f38a7405efec"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-07/ieeg/sub-02_ses-07_task-verbalWM_run-01_events.tsv?versionId=5XzMtqTTBrXYEAAs6fmLb416QCbnAP_p
    sub-02/ses-07/ieeg/sub-02_ses-07_task-verbalWM_run-01_ieeg.edf:
      size: 100368640
      sha256: "5affd83c3671a3e24222f32b895f2c9aeb80220110de2b5d19027b839c05d7c5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-07/ieeg/sub-02_ses-07_task-verbalWM_run-01_ieeg.edf?versionId=zPIAytxftvMc1XBVHYcttJeHy3NbYkIq
    sub-02/ses-07/ieeg/sub-02_ses-07_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-07/ieeg/sub-02_ses-07_task-verbalWM_run-01_ieeg.json?versionId=fHakmmGs2DBTnsnM7qVSKx1s_PzDu5Wc
    sub-02/ses-07/sub-02_ses-07_scans.tsv:
      size: 87
      sha256: "d55418e0d12610a9f99f321c9722ccabda00734bbaaf431ee2fbc8e5933520d8"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/ses-07/sub-02_ses-07_scans.tsv?versionId=f1i9mSVwzR9bffAdceTIAx9qMqTSMKyh
    sub-02/sub-02_sessions.tsv:
      size: 217
      sha256: "54358be71f4d54e2fca5446ec158472bd1007af16661d86ab8894e8a25709906"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-02/sub-02_sessions.tsv?versionId=276C0O5jbDT5fyqGynYPfgzJhr9M2jsu
    sub-03/ses-01/eeg/sub-03_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 259
      sha256: "93144eee02da14260cd98afb1fa295b77497dc559337e47e62d92b57260e9999"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-01/eeg/sub-03_ses-01_task-verbalWM_run-01_channels.tsv?versionId=7I42FVNUg.GQhqnKJVokjM40rh8un26P
    sub-03/ses-01/eeg/sub-03_ses-01_task-verbalWM_run-01_eeg.edf:
      size: 1205504
      sha256: "02281e9fc4a1809217add168f179fb351c569ae5b28e3c338d4528c97a13b75b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-01/eeg/sub-03_ses-01_task-verbalWM_run-01_eeg.edf?versionId=D1wUaTrbew1zESvg3bqE0YKIjKE..dx_
    sub-03/ses-01/eeg/sub-03_ses-01_task-verbalWM_run-01_eeg.json:
      size: 1375
      sha256: "ea63de7e0b8ceffffc0303eedbdb431bab26386459c33fbd83e1003074a33d9c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-01/eeg/sub-03_ses-01_task-verbalWM_run-01_eeg.json?versionId=ghfB0t7O1OPRzy.cSsWEHj1N1Zf1DSMo
    sub-03/ses-01/eeg/sub-03_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-01/eeg/sub-03_ses-01_task-verbalWM_run-01_events.json?versionId=ol6pRYArEGF3HQmf9aB0iDpMVf9BWgUr
    sub-03/ses-01/eeg/sub-03_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2149
      sha256: "b5966d741ee93e9783a37f438006c3501bc0c5747a3547a4423fe2eab113be58"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-01/eeg/sub-03_ses-01_task-verbalWM_run-01_events.tsv?versionId=yxiE7vdorv4eKoNobJltZ.KAtTK7iGwE
    sub-03/ses-01/ieeg/sub-03_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 1251
      sha256: "607791f86335bf993b57825a867173ae69680706ba013707b625aca0c00f2856"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-01/ieeg/sub-03_ses-01_task-verbalWM_run-01_channels.tsv?versionId=sBPov.A1H_a5MQs2rsxHGxd7HC6Hmivw
    sub-03/ses-01/ieeg/sub-03_ses-01_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-01/ieeg/sub-03_ses-01_task-verbalWM_run-01_electrodes.json?versionId=wNqn4t3MwhsceB0lpthUmtj5P8FEacTv
    sub-03/ses-01/ieeg/sub-03_ses-01_task-verbalWM_run-01_electrodes.tsv:
      size: 4573
      sha256: "3b0bbf5c7f1fdaf75d2314a2e648128151ce1fead8d14fc50e5d76a9892a479a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-01/ieeg/sub-03_ses-01_task-verbalWM_run-01_electrodes.tsv?versionId=jginf0045sas2Os5yiokzkWUY5_Cv.jG
    sub-03/ses-01/ieeg/sub-03_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-01/ieeg/sub-03_ses-01_task-verbalWM_run-01_events.json?versionId=bmQmXXXHxTD40tKbk_pVzezSzlMo4RUZ
    sub-03/ses-01/ieeg/sub-03_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2289
      sha256: "809b979cbcd81d620af427993fadd9a61aa51b5dfd363ce0bf279f86aab1a483"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-01/ieeg/sub-03_ses-01_task-verbalWM_run-01_events.tsv?versionId=1C8TftKG6pTvCVnKiE_RB_uoPGtG6Wm5
    sub-03/ses-01/ieeg/sub-03_ses-01_task-verbalWM_run-01_ieeg.edf:
      size: 60170496
      sha256: "0e0c187b15c8dbf454e10132712d8ca6ce6e54c753432aafca9849c263334280"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-01/ieeg/sub-03_ses-01_task-verbalWM_run-01_ieeg.edf?versionId=nk9WRtmrrxKmGCSa5pmo0NnnHahhKAce
    sub-03/ses-01/ieeg/sub-03_ses-01_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-01/ieeg/sub-03_ses-01_task-verbalWM_run-01_ieeg.json?versionId=pq594r4L5YMic9BfD4rPQFc0zRppbvOU
    sub-03/ses-01/sub-03_ses-01_scans.tsv:
      size: 87
      sha256: "2b41c66a4103846620c506d45cb2ce4dbe7b8ccf6229e4f76ef3196221342901"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-01/sub-03_ses-01_scans.tsv?versionId=wOiarKIRZr6Q4zSwFwhtdBNL4PREwxaV
    sub-03/ses-02/eeg/sub-03_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 259
      sha256: "93144eee02da14260cd98afb1fa295b77497dc559337e47e62d92b57260e9999"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-02/eeg/sub-03_ses-02_task-verbalWM_run-01_channels.tsv?versionId=8NdJ0HaU3P2ggPWeozz4HHUpY0KB5_bx
    sub-03/ses-02/eeg/sub-03_ses-02_task-verbalWM_run-01_eeg.edf:
      size: 1282304
      sha256: "aa5c6e2242625d821217d8242c0d9da618ff95fb54b2bfe7bd4d1b908f034a41"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-02/eeg/sub-03_ses-02_task-verbalWM_run-01_eeg.edf?versionId=sXzVh1li_u0df2hM7_qGm9Fr4kLs0jO1
    sub-03/ses-02/eeg/sub-03_ses-02_task-verbalWM_run-01_eeg.json:
      size: 1375
      sha256: "ea63de7e0b8ceffffc0303eedbdb431bab26386459c33fbd83e1003074a33d9c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-02/eeg/sub-03_ses-02_task-verbalWM_run-01_eeg.json?versionId=uwIdiTIAxGofKo2CixkzlzQ0nYX5zzRU
    sub-03/ses-02/eeg/sub-03_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-02/eeg/sub-03_ses-02_task-verbalWM_run-01_events.json?versionId=pUotLjz9LIQY35F3ZoDAbDbPD5Hg5UCk
    sub-03/ses-02/eeg/sub-03_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2298
      sha256: "115e8d9b9df255613bbce698e16e5fb0c21a8838a0dc6c4105578d8196e0ea90"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-02/eeg/sub-03_ses-02_task-verbalWM_run-01_events.tsv?versionId=c.bc_8OVzNa9AlDQWi1TJIoVwyWRps8z
    sub-03/ses-02/ieeg/sub-03_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 1251
      sha256: "607791f86335bf993b57825a867173ae69680706ba013707b625aca0c00f2856"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-02/ieeg/sub-03_ses-02_task-verbalWM_run-01_channels.tsv?versionId=q61msTz9.JzVL5LdlTHE_KKLDEycss2X
    sub-03/ses-02/ieeg/sub-03_ses-02_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-02/ieeg/sub-03_ses-02_task-verbalWM_run-01_electrodes.json?versionId=3jia7EQ8gAlDKMIQozLJKhNnwxKv.jZE
    sub-03/ses-02/ieeg/sub-03_ses-02_task-verbalWM_run-01_electrodes.tsv:
      size: 4573
      sha256: "3b0bbf5c7f1fdaf75d2314a2e648128151ce1fead8d14fc50e5d76a9892a479a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-02/ieeg/sub-03_ses-02_task-verbalWM_run-01_electrodes.tsv?versionId=zkzRKjB0J890LcvZyCaZq69WYidNBWWS
    sub-03/ses-02/ieeg/sub-03_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-02/ieeg/sub-03_ses-02_task-verbalWM_run-01_events.json?versionId=3ZcNl8UW0wyc5HvOf_N9HejyodoJN8b2
    sub-03/ses-02/ieeg/sub-03_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2447
      sha256: "c30522b1234eac165b863c4a240befd22402c8d719b4c6b10998828ae101fc7f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-02/ieeg/sub-03_ses-02_task-verbalWM_run-01_events.tsv?versionId=mGQxaT_1YY8N6iiSQu.E.802D_oCAme4
    sub-03/ses-02/ieeg/sub-03_ses-02_task-verbalWM_run-01_ieeg.edf:
      size: 64010496
      sha256: "08aa5d23641ef8e36a0ef0e32fd5c6b8df90d5862a94d3adbc17c2d97096447b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-02/ieeg/sub-03_ses-02_task-verbalWM_run-01_ieeg.edf?versionId=Ea8Mnfsbd6PpfbLxObHbE9kKYRH3c7ke
    sub-03/ses-02/ieeg/sub-03_ses-02_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-02/ieeg/sub-03_ses-02_task-verbalWM_run-01_ieeg.json?versionId=9c6QMvSRSwf.Xe1pdwf1N7dPqZTrPZEa
    sub-03/ses-02/sub-03_ses-02_scans.tsv:
      size: 87
      sha256: "a5f5bd9ba7887448d2c13e7319cee3e9ba551ba0c9d5d336c66101699f4d5984"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-02/sub-03_ses-02_scans.tsv?versionId=hKV0PDvVuzHmwbr.6HkWGJdirmyA13Ma
    sub-03/ses-03/eeg/sub-03_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 259
      sha256: "93144eee02da14260cd98afb1fa295b77497dc559337e47e62d92b57260e9999"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-03/eeg/sub-03_ses-03_task-verbalWM_run-01_channels.tsv?versionId=kLEIvjlymNj5Pa5VUAeMA83jNjksRMKt
    sub-03/ses-03/eeg/sub-03_ses-03_task-verbalWM_run-01_eeg.edf:
      size: 1282304
      sha256: "935e134d455b9d667e3755220c8ee954a86db9622293c3cba35b5eb1447f534c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-03/eeg/sub-03_ses-03_task-verbalWM_run-01_eeg.edf?versionId=.ISRlqn8F3Dv1QKHWPCfI369zO3_wajq
    sub-03/ses-03/eeg/sub-03_ses-03_task-verbalWM_run-01_eeg.json:
      size: 1375
      sha256: "ea63de7e0b8ceffffc0303eedbdb431bab26386459c33fbd83e1003074a33d9c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-03/eeg/sub-03_ses-03_task-verbalWM_run-01_eeg.json?versionId=jbIiR0Fjan8izgqFx8nCpW4dYOsVYXBp
    sub-03/ses-03/eeg/sub-03_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-03/eeg/sub-03_ses-03_task-verbalWM_run-01_events.json?versionId=msqQRtlTyrbA1M2.rkTiNArhs4yuJtc0
    sub-03/ses-03/eeg/sub-03_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2298
      sha256: "d8645b0c9f75c1be577e4136c56b82fbcded3c82c9d548e02c3e045cfd890c8f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-03/eeg/sub-03_ses-03_task-verbalWM_run-01_events.tsv?versionId=3d8ocmUWevZQX7xraa5SvnFk5poO1LTo
    sub-03/ses-03/ieeg/sub-03_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 1251
      sha256: "607791f86335bf993b57825a867173ae69680706ba013707b625aca0c00f2856"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-03/ieeg/sub-03_ses-03_task-verbalWM_run-01_channels.tsv?versionId=D1U0fhlquZYZc95.XovWRcGUoLSb.orr
    sub-03/ses-03/ieeg/sub-03_ses-03_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-03/ieeg/sub-03_ses-03_task-verbalWM_run-01_electrodes.json?versionId=VoSgQiHI4U_vgv.bJTRsG0Mvfmg9fOdz
    sub-03/ses-03/ieeg/sub-03_ses-03_task-verbalWM_run-01_electrodes.tsv:
      size: 4573
      sha256: "3b0bbf5c7f1fdaf75d2314a2e648128151ce1fead8d14fc50e5d76a9892a479a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-03/ieeg/sub-03_ses-03_task-verbalWM_run-01_electrodes.tsv?versionId=5TG8seBkFWLZA9dD3To61iweSE0pURPx
    sub-03/ses-03/ieeg/sub-03_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-03/ieeg/sub-03_ses-03_task-verbalWM_run-01_events.json?versionId=GiQ0PEPSfiYZ7izuiO8Jn9jMomu1z_6t
    sub-03/ses-03/ieeg/sub-03_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2447
      sha256: "4feeb296bc23b9d29e24574b4173788090aa54111d4ec5869c51eed9e732e7bf"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-03/ieeg/sub-03_ses-03_task-verbalWM_run-01_events.tsv?versionId=rvxehhlcNDjGov0OI8zYYzIwR.cUQIu4
    sub-03/ses-03/ieeg/sub-03_ses-03_task-verbalWM_run-01_ieeg.edf:
      size: 64010496
      sha256: "c4ec6ebca6b04dd7361840913f07da11154fc57058bac4043f40f14a09e66f42"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-03/ieeg/sub-03_ses-03_task-verbalWM_run-01_ieeg.edf?versionId=wA1T4rfw1WMsW.PAAonzxsWUM_.FFkk9
    sub-03/ses-03/ieeg/sub-03_ses-03_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-03/ieeg/sub-03_ses-03_task-verbalWM_run-01_ieeg.json?versionId=GSJgKFrkZr77Pq0xnmszPGw4q56DtHV8
    sub-03/ses-03/sub-03_ses-03_scans.tsv:
      size: 87
      sha256: "6e1de239a4a6e4de4e5f1b7e77a4fa243ba2bc3d8f713de58d7bcbb0b5408b4d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/ses-03/sub-03_ses-03_scans.tsv?versionId=hhal2B_8QO6feqKyOX_wOXHzKLi0tmfR
    sub-03/sub-03_sessions.tsv:
      size: 105
      sha256: "2b45bca10743b310fc77d47b662e166748d37339dccd90e5e40931d2c24f4fcc"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-03/sub-03_sessions.tsv?versionId=y80Hr9ichRwsW71y7aLPfhR1sddx5H43
    sub-04/ses-01/eeg/sub-04_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 534
      sha256: "efae952d3c84e920cb3b48af1945994d5760905066c296705f0750a52e08b5c3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-01/eeg/sub-04_ses-01_task-verbalWM_run-01_channels.tsv?versionId=CPsQ0TWkwWnzyHOkbymmvutPLE6insfS
    sub-04/ses-01/eeg/sub-04_ses-01_task-verbalWM_run-01_eeg.edf:
      size: 2984320
      sha256: "4d4255ca4879c88a3e9f2294399a9d37a7088d12d1ac03eff8152780856436f5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-01/eeg/sub-04_ses-01_task-verbalWM_run-01_eeg.edf?versionId=JCeIcwRPSbQYnw_73n.uZgg_iOVsKwHu
    sub-04/ses-01/eeg/sub-04_ses-01_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "40c065d8777fe1daf2b84df05f8b44998d7cb6ce43359327bb8a2eafa581d8a7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-01/eeg/sub-04_ses-01_task-verbalWM_run-01_eeg.json?versionId=h_iG5A4GWLagkYhhqtj3dIL.tWWeaNn6
    sub-04/ses-01/eeg/sub-04_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-01/eeg/sub-04_ses-01_task-verbalWM_run-01_events.json?versionId=BQrMyZAukSFGytdoqw0ImZna66woXKVm
    sub-04/ses-01/eeg/sub-04_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2292
      sha256: "ea7b6013f5c191f86d9a470e2f0869bed6ebc628db25dea28968ef19243ad2bd"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-01/eeg/sub-04_ses-01_task-verbalWM_run-01_events.tsv?versionId=NzS2CYLrxZcYZt17G0aM6XqWo07wZpUk
    sub-04/ses-01/ieeg/sub-04_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-01/ieeg/sub-04_ses-01_task-verbalWM_run-01_channels.tsv?versionId=YjopyZunIGi6IIswM3Uks5dPg0vkpFf9
    sub-04/ses-01/ieeg/sub-04_ses-01_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-01/ieeg/sub-04_ses-01_task-verbalWM_run-01_electrodes.json?versionId=7w41VU6CeQU1liajdcuMXdShKATiV4uy
    sub-04/ses-01/ieeg/sub-04_ses-01_task-verbalWM_run-01_electrodes.tsv:
      size: 6582
      sha256: "87a7947cea0f1f217b9f6ed7c3c6c80d95769e8585be8b785b1e78e892b12075"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-01/ieeg/sub-04_ses-01_task-verbalWM_run-01_electrodes.tsv?versionId=guQuoo95B4iINY7JNy3_Hlk4H9qs5uGk
    sub-04/ses-01/ieeg/sub-04_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-01/ieeg/sub-04_ses-01_task-verbalWM_run-01_events.json?versionId=.TLcySS8zaK9yrrWIFweHsLAxx595scQ
    sub-04/ses-01/ieeg/sub-04_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2438
      sha256: "ee441070dc9b65c9f57c7a0b58d761ecd6b60d8f474b84fef6753c8966d952f8"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-01/ieeg/sub-04_ses-01_task-verbalWM_run-01_events.tsv?versionId=VybE6O4K9XwYrCHsqo5yHYTNUyD1HLJz
    sub-04/ses-01/ieeg/sub-04_ses-01_task-verbalWM_run-01_ieeg.edf:
      size: 100368640
      sha256: "6433b1c890d06bddc900d2296313baa81e8e31595dbdfc3371618926dcb5b396"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-01/ieeg/sub-04_ses-01_task-verbalWM_run-01_ieeg.edf?versionId=9qZ_9vch9he5vCxjFfrJHLYOMdsSMNps
    sub-04/ses-01/ieeg/sub-04_ses-01_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-01/ieeg/sub-04_ses-01_task-verbalWM_run-01_ieeg.json?versionId=UFjNmJqkKDxOAStdNQnPypQfwoqH6uu.
    sub-04/ses-01/sub-04_ses-01_scans.tsv:
      size: 87
      sha256: "eff2df4114429682a38182e8271ffefa6ed5536dea596f406f574e6ae02915b1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-01/sub-04_ses-01_scans.tsv?versionId=wFio06oIhEcklu4QWcJ55HV9k._l33Ng
    sub-04/ses-02/eeg/sub-04_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 534
      sha256: "efae952d3c84e920cb3b48af1945994d5760905066c296705f0750a52e08b5c3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-02/eeg/sub-04_ses-02_task-verbalWM_run-01_channels.tsv?versionId=wIJtUYMtqNduhSJGJ3wUd_0jRE4qKryC
    sub-04/ses-02/eeg/sub-04_ses-02_task-verbalWM_run-01_eeg.edf:
      size: 3045120
      sha256: "ee532edc1290b707ecfc1bf08918ce0f3102d1c6574a4623064c1a3e21cb892e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-02/eeg/sub-04_ses-02_task-verbalWM_run-01_eeg.edf?versionId=n1D.EVSbRIzVJcCG6lxk2fxsqGEAVBOx
    sub-04/ses-02/eeg/sub-04_ses-02_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "40c065d8777fe1daf2b84df05f8b44998d7cb6ce43359327bb8a2eafa581d8a7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-02/eeg/sub-04_ses-02_task-verbalWM_run-01_eeg.json?versionId=5FtoiH_qfbvrnQ5qhGT7L7EfXr7Xyk5Q
    sub-04/ses-02/eeg/sub-04_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-02/eeg/sub-04_ses-02_task-verbalWM_run-01_events.json?versionId=prJOjHNsushV4a9URVeLZN2JKuTqxVHp
    sub-04/ses-02/eeg/sub-04_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2345
      sha256: "84c31a86e76bcddd60c6f2ecc69905a683da6890a8b66b29afef00fd64942e33"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-02/eeg/sub-04_ses-02_task-verbalWM_run-01_events.tsv?versionId=VtBKSa5eUvggStKMGGi69XVIL2JOHgSN
    sub-04/ses-02/ieeg/sub-04_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-02/ieeg/sub-04_ses-02_task-verbalWM_run-01_channels.tsv?versionId=0wp_2xBxzf5VJD093KbScWzWtaK3iDFs
    sub-04/ses-02/ieeg/sub-04_ses-02_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-02/ieeg/sub-04_ses-02_task-verbalWM_run-01_electrodes.json?versionId=sORJZ2nGW8BCst.eCISFK7LYHuvgZ2Fi
    sub-04/ses-02/ieeg/sub-04_ses-02_task-verbalWM_run-01_electrodes.tsv:
      size: 6582
      sha256: "87a7947cea0f1f217b9f6ed7c3c6c80d95769e8585be8b785b1e78e892b12075"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-02/ieeg/sub-04_ses-02_task-verbalWM_run-01_electrodes.tsv?versionId=arSHuSsGVT_d21s3Ws6AUx1c2oDNyUwk
    sub-04/ses-02/ieeg/sub-04_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-02/ieeg/sub-04_ses-02_task-verbalWM_run-01_events.json?versionId=DeW6kCmhJsxtnqQst4HYOOzJXkVJaBcd
    sub-04/ses-02/ieeg/sub-04_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2494
      sha256: "833ba91ddd2de1f9086668079d2c4587eed1511a9818f4392aaefce8122e2c97"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-02/ieeg/sub-04_ses-02_task-verbalWM_run-01_events.tsv?versionId=GT6A5LBjg7mi3Gw7yhCtSFcULEMZHMIF
    sub-04/ses-02/ieeg/sub-04_ses-02_task-verbalWM_run-01_ieeg.edf:
      size: 102416640
      sha256: "bd9d64a9379361bd3d2b4e28bb3484134493ef3ec5adaa5b8302075f1ca7c582"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-02/ieeg/sub-04_ses-02_task-verbalWM_run-01_ieeg.edf?versionId=Kn2PTR4oyMEupLFXUPX49Q6Yy22._RzH
    sub-04/ses-02/ieeg/sub-04_ses-02_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-02/ieeg/sub-04_ses-02_task-verbalWM_run-01_ieeg.json?versionId=W7sx1sQw81bhlOSK63Ge75KtBIK2clO_
    sub-04/ses-02/sub-04_ses-02_scans.tsv:
      size: 87
      sha256: "af3a49c808a32dcbfa096e86e83f9e7821ceff5cbd8b2c75866c207910ee8b1c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/ses-02/sub-04_ses-02_scans.tsv?versionId=Wzg8aKF4tp2f6Sd1Y5E2.liJ33IRpOmL
    sub-04/sub-04_sessions.tsv:
      size: 77
      sha256: "ff3c0be39ac43019ca8e10125144bc3885a7eca3e45378d99fa5d4640752499b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-04/sub-04_sessions.tsv?versionId=xXo1S4dH0z53PjT1jPCgzipwujfdzLGB
    sub-05/ses-01/eeg/sub-05_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 561
      sha256: "f5be2e611dfb7248880e439a8be14d1d7e6e2295cb362ad620167e7f62af15d3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-01/eeg/sub-05_ses-01_task-verbalWM_run-01_channels.tsv?versionId=QHZN3rrPrn1cEay.BFjyTAYVsZ_PCaOB
    sub-05/ses-01/eeg/sub-05_ses-01_task-verbalWM_run-01_eeg.edf:
      size: 3205376
      sha256: "54aa908a679a9968180c6b864fd45a1f88d5d90d9d1af1d5be13154af4d37b4b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-01/eeg/sub-05_ses-01_task-verbalWM_run-01_eeg.edf?versionId=QnF8MS3m_ennqpV2hDWecWihio758OLw
    sub-05/ses-01/eeg/sub-05_ses-01_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "5968a1df72c3b27b67880f1de4df9159f5379b8053c0b7fbcb4747430dc10af1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-01/eeg/sub-05_ses-01_task-verbalWM_run-01_eeg.json?versionId=Wih5E6wQ2zcL7hSXgsSNuiNFhPWAtzNj
    sub-05/ses-01/eeg/sub-05_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-01/eeg/sub-05_ses-01_task-verbalWM_run-01_events.json?versionId=IVk7WW91GodewD4JJ71oo00cyXLH7bAT
    sub-05/ses-01/eeg/sub-05_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2302
      sha256: "770637d28a42bee762e7f9e2062c7d1378686d8ccb97e2db72aecb0573e0a043"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-01/eeg/sub-05_ses-01_task-verbalWM_run-01_events.tsv?versionId=SQvYNy2grhIJbBAomkzOSaVPFIpXR8xt
    sub-05/ses-01/ieeg/sub-05_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 1011
      sha256: "2a32c1bba3022016d5fef3e97087de0d969f3498ba8e6d9326b2179c37b5f6ff"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-01/ieeg/sub-05_ses-01_task-verbalWM_run-01_channels.tsv?versionId=Vn4ZrYGXXEki5XeyKLVwtQrRGiX15vI2
    sub-05/ses-01/ieeg/sub-05_ses-01_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-01/ieeg/sub-05_ses-01_task-verbalWM_run-01_electrodes.json?versionId=F64XprZNf3mqNOO11jGqY7KnDGj27Wdi
    sub-05/ses-01/ieeg/sub-05_ses-01_task-verbalWM_run-01_electrodes.tsv:
      size: 3473
      sha256: "2187205aff6aa0fa0e277865807e9f17bc80658e8e6454d7eab6be46bc09f1f0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-01/ieeg/sub-05_ses-01_task-verbalWM_run-01_electrodes.tsv?versionId=I8eXFYSs8VsK4DVxBkYYX2LVEHXAIn2s
    sub-05/ses-01/ieeg/sub-05_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-01/ieeg/sub-05_ses-01_task-verbalWM_run-01_events.json?versionId=1HqrPlaZUwB04yLx4gqgmaVz7EdpgcoI
    sub-05/ses-01/ieeg/sub-05_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2451
      sha256: "76b3b43cd4827bcf45cfb8dd4fc7e732ae719e83e5cc2d81a907020295f0dad1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-01/ieeg/sub-05_ses-01_task-verbalWM_run-01_events.tsv?versionId=2dFzmfNu1FTFNZdqNNmAVmJQ.LCfl58e
    sub-05/ses-01/ieeg/sub-05_ses-01_task-verbalWM_run-01_ieeg.edf:
      size: 51208448
      sha256: "c9e05ec7b3568c296159ee5a8e9b471b4734fb1629deffb3c8170b60f9d54bbe"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-01/ieeg/sub-05_ses-01_task-verbalWM_run-01_ieeg.edf?versionId=dQ1KGcKVpf6BEHoA7opzw3JEadG3hpre
    sub-05/ses-01/ieeg/sub-05_ses-01_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "91d2a42eea12759cc44b02070322e3eb129b30269d05cd0deaf45587627fa00f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-01/ieeg/sub-05_ses-01_task-verbalWM_run-01_ieeg.json?versionId=0DgsdPcN2HSyANv7AbR9TpjgETJ8Owcl
    sub-05/ses-01/sub-05_ses-01_scans.tsv:
      size: 87
      sha256: "d91ca35191b9c8ca7338361060b712cf497a3fe6e9198e837cad3693ce5460bf"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-01/sub-05_ses-01_scans.tsv?versionId=cJmdPoCIxfk2VNsO1DGUDASWqkcwDmfd
    sub-05/ses-02/eeg/sub-05_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 561
      sha256: "f5be2e611dfb7248880e439a8be14d1d7e6e2295cb362ad620167e7f62af15d3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-02/eeg/sub-05_ses-02_task-verbalWM_run-01_channels.tsv?versionId=7e9FyO_OjG7l26ZSW7meV2QIs_yNvVme
    sub-05/ses-02/eeg/sub-05_ses-02_task-verbalWM_run-01_eeg.edf:
      size: 3205376
      sha256: "203785b2506a52c26e5edf213a2f64c8624dd0f0f6196c5dda97573f8d93a292"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-02/eeg/sub-05_ses-02_task-verbalWM_run-01_eeg.edf?versionId=ugguZZ1RnS92Oy4ExrEkhCWFloVe40g5
    sub-05/ses-02/eeg/sub-05_ses-02_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "5968a1df72c3b27b67880f1de4df9159f5379b8053c0b7fbcb4747430dc10af1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-02/eeg/sub-05_ses-02_task-verbalWM_run-01_eeg.json?versionId=zXp1hLxSjo6ihfBiRCY.EaZTsQRFov9L
    sub-05/ses-02/eeg/sub-05_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-02/eeg/sub-05_ses-02_task-verbalWM_run-01_events.json?versionId=Jftpfve2oHJ07IUioMTYwni1vCzYbjI.
    sub-05/ses-02/eeg/sub-05_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2293
      sha256: "72e3430907b5b12df449a5d7c6bb546b9b05fd58766a061fa02121d4223484e5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-02/eeg/sub-05_ses-02_task-verbalWM_run-01_events.tsv?versionId=TNf0OsrAnkpBnhuE.gNpv2IrmZZXJ0h7
    sub-05/ses-02/ieeg/sub-05_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 1011
      sha256: "2a32c1bba3022016d5fef3e97087de0d969f3498ba8e6d9326b2179c37b5f6ff"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-02/ieeg/sub-05_ses-02_task-verbalWM_run-01_channels.tsv?versionId=hhQf_qe.rw4APTxP1IknldCdLOypbiSl
    sub-05/ses-02/ieeg/sub-05_ses-02_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-02/ieeg/sub-05_ses-02_task-verbalWM_run-01_electrodes.json?versionId=ssLFuYQO_RF.TwxNPvn4rvUsEB45w_21
    sub-05/ses-02/ieeg/sub-05_ses-02_task-verbalWM_run-01_electrodes.tsv:
      size: 3473
      sha256: "2187205aff6aa0fa0e277865807e9f17bc80658e8e6454d7eab6be46bc09f1f0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-02/ieeg/sub-05_ses-02_task-verbalWM_run-01_electrodes.tsv?versionId=XraN5DXlmKRfRb0DHRiOx4n3B0K7qmbc
    sub-05/ses-02/ieeg/sub-05_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-02/ieeg/sub-05_ses-02_task-verbalWM_run-01_events.json?versionId=.9eTOiZ.jSETOMx2.TqtGc_iy8fdnaxo
    sub-05/ses-02/ieeg/sub-05_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2442
      sha256: "328aef6cef8d9d44d637d5d242652367956d1fabe0880fc15fd2a9c6dd7fbe13"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-02/ieeg/sub-05_ses-02_task-verbalWM_run-01_events.tsv?versionId=fA8fBnDRXf1Du0g0fPktg4kTBmYBlT52
    sub-05/ses-02/ieeg/sub-05_ses-02_task-verbalWM_run-01_ieeg.edf:
      size: 51208448
      sha256: "9a3d6f0d2a59a1e6abd120170bc1669742373846bf3c2bd5a8a4f02559539e2c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-02/ieeg/sub-05_ses-02_task-verbalWM_run-01_ieeg.edf?versionId=efF9d_8VZfeOEeG_b.05kxjuXmCIQS0J
    sub-05/ses-02/ieeg/sub-05_ses-02_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "91d2a42eea12759cc44b02070322e3eb129b30269d05cd0deaf45587627fa00f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-02/ieeg/sub-05_ses-02_task-verbalWM_run-01_ieeg.json?versionId=9qsVvzc9jAJ3g1F_4UoG0a7WZZBXXlbh
    sub-05/ses-02/sub-05_ses-02_scans.tsv:
      size: 87
      sha256: "2d3531ceb407294aee4d08c14883af350cf8bd58553e5527876d50b0fa17153b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-02/sub-05_ses-02_scans.tsv?versionId=HmpEs6TeOqf4lukY_1iMqYq7KAW.7m1J
    sub-05/ses-03/eeg/sub-05_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 561
      sha256: "f5be2e611dfb7248880e439a8be14d1d7e6e2295cb362ad620167e7f62af15d3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-03/eeg/sub-05_ses-03_task-verbalWM_run-01_channels.tsv?versionId=sN7t.yxg3QHMUcL2yNISfe8fKk_xMgeS
    sub-05/ses-03/eeg/sub-05_ses-03_task-verbalWM_run-01_eeg.edf:
      size: 3205376
      sha256: "9f5ff0de612180cf3afd5b7849c0124803931ab265ada7508617dccf0154dda6"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-03/eeg/sub-05_ses-03_task-verbalWM_run-01_eeg.edf?versionId=3gxJseOn2kv01HVs7vgd0ODz4M0kJFma
    sub-05/ses-03/eeg/sub-05_ses-03_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "5968a1df72c3b27b67880f1de4df9159f5379b8053c0b7fbcb4747430dc10af1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-03/eeg/sub-05_ses-03_task-verbalWM_run-01_eeg.json?versionId=_PhKVjnEuiBamRxsV5jE9JeOHFmpW89C
    sub-05/ses-03/eeg/sub-05_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-03/eeg/sub-05_ses-03_task-verbalWM_run-01_events.json?versionId=uUXaXcB1gEzqi83rmROTV3aJyPD_ayBp
    sub-05/ses-03/eeg/sub-05_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2291
      sha256: "b8877ad3871862f76ccfb7b670ba16433cb98c4dac69dcdf3f8cb4d07e02ce2f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-03/eeg/sub-05_ses-03_task-verbalWM_run-01_events.tsv?versionId=gT42ThXqbDamJivXuTwjrF6EAwYXZ3e8
    sub-05/ses-03/ieeg/sub-05_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 1011
      sha256: "2a32c1bba3022016d5fef3e97087de0d969f3498ba8e6d9326b2179c37b5f6ff"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-03/ieeg/sub-05_ses-03_task-verbalWM_run-01_channels.tsv?versionId=ck.hcnXYkclGbtQmy07DPZ_duKkL9ibq
    sub-05/ses-03/ieeg/sub-05_ses-03_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-03/ieeg/sub-05_ses-03_task-verbalWM_run-01_electrodes.json?versionId=7xKLFjQEIr6FLIoj8yZGkOaBWYCmAg0Q
    sub-05/ses-03/ieeg/sub-05_ses-03_task-verbalWM_run-01_electrodes.tsv:
      size: 3473
      sha256: "2187205aff6aa0fa0e277865807e9f17bc80658e8e6454d7eab6be46bc09f1f0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-03/ieeg/sub-05_ses-03_task-verbalWM_run-01_electrodes.tsv?versionId=ENvol3BKactkaimh2i1z8JZJJMffn6Pz
    sub-05/ses-03/ieeg/sub-05_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-03/ieeg/sub-05_ses-03_task-verbalWM_run-01_events.json?versionId=jdbitL2Uwjmz_R9J6mOgPXJHdzpuDX1L
    sub-05/ses-03/ieeg/sub-05_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2440
      sha256: "653f1d365afb97264bff44d334c1e9552f8752006143a14d76ec2dc5bfccbca0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-03/ieeg/sub-05_ses-03_task-verbalWM_run-01_events.tsv?versionId=842V0OR1df1sTnq_s4_vZqwTbOTHdhVy
    sub-05/ses-03/ieeg/sub-05_ses-03_task-verbalWM_run-01_ieeg.edf:
      size: 51208448
      sha256: "0f23b209f831cc0b0154cbb18e887a66b6671d7118ab08b3c40257763ea30b93"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-03/ieeg/sub-05_ses-03_task-verbalWM_run-01_ieeg.edf?versionId=XVGILmPRmuOw46xaxL7iVNyEXnU7SoNl
    sub-05/ses-03/ieeg/sub-05_ses-03_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "91d2a42eea12759cc44b02070322e3eb129b30269d05cd0deaf45587627fa00f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-03/ieeg/sub-05_ses-03_task-verbalWM_run-01_ieeg.json?versionId=7Mrc6Si7IXEcl089sFjt4_ju0F5bQ.i5
    sub-05/ses-03/sub-05_ses-03_scans.tsv:
      size: 87
      sha256: "a1918d6fdcadebaf6a91507153dcf5125d76684516b3b8cb7123c48af8195dca"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/ses-03/sub-05_ses-03_scans.tsv?versionId=bWzFjlyyfxG8xLXYPN.ksvBPbA9zstzK
    sub-05/sub-05_sessions.tsv:
      size: 105
      sha256: "51a6246538ac3e8a58549e5ace2c7de2c8dc1a0847083bb1dd210ad65a37595e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-05/sub-05_sessions.tsv?versionId=UT1JmNq9zz0hXUeU4OKfkwA_g9TuBzgx
    sub-06/ses-01/eeg/sub-06_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 311
      sha256: "4bb3c9cb283131b498ae5018747e4364c7548fc6facbfe40df9422c105ac776b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-01/eeg/sub-06_ses-01_task-verbalWM_run-01_channels.tsv?versionId=Tuofts58FmWkWBSXUgcSkmCvbR1bOXYZ
    sub-06/ses-01/eeg/sub-06_ses-01_task-verbalWM_run-01_eeg.edf:
      size: 1602816
      sha256: "26c99c773d7ec46cadffe32f9582ce002551ba867a1b5d5ab3e6611c1ac52f6e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-01/eeg/sub-06_ses-01_task-verbalWM_run-01_eeg.edf?versionId=U2vzb.52zsgh.zw8.u873K11dfsYlaFi
    sub-06/ses-01/eeg/sub-06_ses-01_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "77a36d6082e7653607d8c559637aa5cf0195f34285dca6895506b075a3533bb9"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-01/eeg/sub-06_ses-01_task-verbalWM_run-01_eeg.json?versionId=cwlLq0gFRX6v8FDtKIiUVVay1BORheuJ
    sub-06/ses-01/eeg/sub-06_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-01/eeg/sub-06_ses-01_task-verbalWM_run-01_events.json?versionId=ZJomdUhTpNWT.LxP9FketeC2hjxqjcGg
    sub-06/ses-01/eeg/sub-06_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2301
      sha256: "a4d96a7da91028526559ea22bf00ddb23f1cde0188ca09015f9194bf26e03e17"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-01/eeg/sub-06_ses-01_task-verbalWM_run-01_events.tsv?versionId=5Onza8ifcZsfR1SqZXt5_7J.6PIb8F8i
    sub-06/ses-01/ieeg/sub-06_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-01/ieeg/sub-06_ses-01_task-verbalWM_run-01_channels.tsv?versionId=GjAjyCQg5oCBZCAZIj4vr05yLfGK_O4k
    sub-06/ses-01/ieeg/sub-06_ses-01_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-01/ieeg/sub-06_ses-01_task-verbalWM_run-01_electrodes.json?versionId=zyonPegOuk703KFrNGxxc_TdfQjEO_DN
    sub-06/ses-01/ieeg/sub-06_ses-01_task-verbalWM_run-01_electrodes.tsv:
      size: 6889
      sha256: "d139ffc73905c9aeb86cbd5ffed1f61de63ed4fb20bb9d8b44f4c23f78a1ee85"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-01/ieeg/sub-06_ses-01_task-verbalWM_run-01_electrodes.tsv?versionId=oq0bqeyZDJIrPGmoEHeUyKGnwkip2wei
    sub-06/ses-01/ieeg/sub-06_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-01/ieeg/sub-06_ses-01_task-verbalWM_run-01_events.json?versionId=nkxJOliI53YQGyvx.lyPN70HeFQKxp.v
    sub-06/ses-01/ieeg/sub-06_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2450
      sha256: "b64f75f1191bfa8b8eceab3f7dd1961d43e583601af3ffb244e8d3247103728a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-01/ieeg/sub-06_ses-01_task-verbalWM_run-01_events.tsv?versionId=960XXv23R2RbQjejlHovVZN84mdxb3uN
    sub-06/ses-01/ieeg/sub-06_ses-01_task-verbalWM_run-01_ieeg.edf:
      size: 102416640
      sha256: "3f9066c7a25c9a6a910ea9dd1893d15676d859267a38a6140ece9327283445c5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-01/ieeg/sub-06_ses-01_task-verbalWM_run-01_ieeg.edf?versionId=6HCaaQUytX1ItAHz1brlKyg6L9dhkJpH
    sub-06/ses-01/ieeg/sub-06_ses-01_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-01/ieeg/sub-06_ses-01_task-verbalWM_run-01_ieeg.json?versionId=zcxy9LwpBL45uPgxjz06jPyIczkgbE9S
    sub-06/ses-01/sub-06_ses-01_scans.tsv:
      size: 87
      sha256: "6e1f290d1c551e08669252fea28006c17888bcfa241702b326a9166e95cbd70c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-01/sub-06_ses-01_scans.tsv?versionId=0.YhjkwG7tQhBe8SIMY9fGDRV1.4CHdW
    sub-06/ses-02/eeg/sub-06_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 311
      sha256: "4bb3c9cb283131b498ae5018747e4364c7548fc6facbfe40df9422c105ac776b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-02/eeg/sub-06_ses-02_task-verbalWM_run-01_channels.tsv?versionId=eXUx77dVhLcT83f9Pe3T4GRtKw.a5VWG
    sub-06/ses-02/eeg/sub-06_ses-02_task-verbalWM_run-01_eeg.edf:
      size: 1602816
      sha256: "26ec98a2ed4f43eb5f8cb1a0ea10f445339e1d0a67aa58dfa422cfc6f40cd07d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-02/eeg/sub-06_ses-02_task-verbalWM_run-01_eeg.edf?versionId=U6GVHGnRX_yLGSLROZRu1tfBzdeNh2zH
    sub-06/ses-02/eeg/sub-06_ses-02_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "77a36d6082e7653607d8c559637aa5cf0195f34285dca6895506b075a3533bb9"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-02/eeg/sub-06_ses-02_task-verbalWM_run-01_eeg.json?versionId=gPG.mkjyT3FFg6fHgXnVQF.exdrC7WRI
    sub-06/ses-02/eeg/sub-06_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-02/eeg/sub-06_ses-02_task-verbalWM_run-01_events.json?versionId=ipCsvnSETyvJxSBCvK2lr0z3dcyAXvXp
    sub-06/ses-02/eeg/sub-06_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2300
      sha256: "52327582d39f6a032fcd01846933c160552780176230a9346d0bcbc4a08f4665"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-02/eeg/sub-06_ses-02_task-verbalWM_run-01_events.tsv?versionId=vH6iYjLGYTr0sSPzKXAQGDjRtKae1NWV
    sub-06/ses-02/ieeg/sub-06_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-02/ieeg/sub-06_ses-02_task-verbalWM_run-01_channels.tsv?versionId=u.rNLBGPkUa3nA8ziYUKTjJVnpv25Rnc
    sub-06/ses-02/ieeg/sub-06_ses-02_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-02/ieeg/sub-06_ses-02_task-verbalWM_run-01_electrodes.json?versionId=syRO_JP7zrYIUbYVIf6LN8xv5kImIybb
    sub-06/ses-02/ieeg/sub-06_ses-02_task-verbalWM_run-01_electrodes.tsv:
      size: 6889
      sha256: "d139ffc73905c9aeb86cbd5ffed1f61de63ed4fb20bb9d8b44f4c23f78a1ee85"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-02/ieeg/sub-06_ses-02_task-verbalWM_run-01_electrodes.tsv?versionId=b8610PQPt.P06pXUCJ8_VO._geXRlNyZ
    sub-06/ses-02/ieeg/sub-06_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-02/ieeg/sub-06_ses-02_task-verbalWM_run-01_events.json?versionId=HX2ccQD36XwJZSv3wyYjGbxSlSiiyhcd
    sub-06/ses-02/ieeg/sub-06_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2449
      sha256: "8c70c6e26f0e6f0dce0859fc7c8c4df0a013c1f1a4644b2012a07bd65ca0a288"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-02/ieeg/sub-06_ses-02_task-verbalWM_run-01_events.tsv?versionId=o9eOJoj3ZMeU8ROiBn9tRp3GKG5h2_iZ
    sub-06/ses-02/ieeg/sub-06_ses-02_task-verbalWM_run-01_ieeg.edf:
      size: 102416640
      sha256: "c4c4224c51ddbbca496a255cba48468aec197a50f03eb248cb2b3c8d5f3076a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-02/ieeg/sub-06_ses-02_task-verbalWM_run-01_ieeg.edf?versionId=pyNnHHQ0PmsSIhJdHP4mplfOznAZpOs.
    sub-06/ses-02/ieeg/sub-06_ses-02_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-02/ieeg/sub-06_ses-02_task-verbalWM_run-01_ieeg.json?versionId=Rt5fjReL.39pOAclQyLf8S7sFeNcjUjU
    sub-06/ses-02/sub-06_ses-02_scans.tsv:
      size: 87
      sha256: "9dd793af6cb3c6d031a4bc3f28997a408d0a720fe29b48b9273d5b08c4247f95"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-02/sub-06_ses-02_scans.tsv?versionId=pMrFaLVKk2l0by4sV.BrSO30S_BPjXYU
    sub-06/ses-03/eeg/sub-06_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 311
      sha256: "4bb3c9cb283131b498ae5018747e4364c7548fc6facbfe40df9422c105ac776b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-03/eeg/sub-06_ses-03_task-verbalWM_run-01_channels.tsv?versionId=desOeBfL864viNeLZ5L08G.g.mE99QsD
    sub-06/ses-03/eeg/sub-06_ses-03_task-verbalWM_run-01_eeg.edf:
      size: 1570816
      sha256: "436c8e9937c9bf776d42b6fc7db66606d4466600bbeb4ba8d09f3c413105446b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-03/eeg/sub-06_ses-03_task-verbalWM_run-01_eeg.edf?versionId=wW3C0JyBGOssvXYvJ4M_5ff7IbX6K80c
    sub-06/ses-03/eeg/sub-06_ses-03_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "77a36d6082e7653607d8c559637aa5cf0195f34285dca6895506b075a3533bb9"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-03/eeg/sub-06_ses-03_task-verbalWM_run-01_eeg.json?versionId=CCR0LUTrwUe5VIlVAhlYk8PE.b4VstzN
    sub-06/ses-03/eeg/sub-06_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-03/eeg/sub-06_ses-03_task-verbalWM_run-01_events.json?versionId=1lIS78La0Qi4Qj54KFGnXVn_qmWImiHt
    sub-06/ses-03/eeg/sub-06_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2253
      sha256: "de57c6b25be895ed549e538ef3504bc59085df45a630b1a0667016832f6887e4"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-03/eeg/sub-06_ses-03_task-verbalWM_run-01_events.tsv?versionId=9AyRouLu5Ct5nmoFP9mhv0auqVgmtyJA
    sub-06/ses-03/ieeg/sub-06_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-03/ieeg/sub-06_ses-03_task-verbalWM_run-01_channels.tsv?versionId=GUTfRMYjCN6J9n6lLFhn0wY2o8MXs23q
    sub-06/ses-03/ieeg/sub-06_ses-03_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-03/ieeg/sub-06_ses-03_task-verbalWM_run-01_electrodes.json?versionId=BzZChfigr4cRIkHHMBcb6BKABpSQVQbS
    sub-06/ses-03/ieeg/sub-06_ses-03_task-verbalWM_run-01_electrodes.tsv:
      size: 6889
      sha256: "d139ffc73905c9aeb86cbd5ffed1f61de63ed4fb20bb9d8b44f4c23f78a1ee85"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-03/ieeg/sub-06_ses-03_task-verbalWM_run-01_electrodes.tsv?versionId=oUBS0l7F3Di55Qr3EDPO.6UUT6wvrrVK
    sub-06/ses-03/ieeg/sub-06_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-03/ieeg/sub-06_ses-03_task-verbalWM_run-01_events.json?versionId=DXcaJIQpHZUkBkWMa.hE2i0MH2dj.f2E
    sub-06/ses-03/ieeg/sub-06_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2399
      sha256: "8fb98a9d2332d385c83a7b78779986f7f9114508707f9e85fcd52bc99179bddd"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-03/ieeg/sub-06_ses-03_task-verbalWM_run-01_events.tsv?versionId=gjIfuX1S9qzNrP_zUZLzgGpboyaWt4S1
    sub-06/ses-03/ieeg/sub-06_ses-03_task-verbalWM_run-01_ieeg.edf:
      size: 100368640
      sha256: "dc812838deb821c69ce885a6d5c7bd7afbf90774ee8bd298b2f10668e3842139"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-03/ieeg/sub-06_ses-03_task-verbalWM_run-01_ieeg.edf?versionId=XBtoQz_8OxXKhTnAD.um0Jji1RPqeGN_
    sub-06/ses-03/ieeg/sub-06_ses-03_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-03/ieeg/sub-06_ses-03_task-verbalWM_run-01_ieeg.json?versionId=dI09b4t0QLdvs8Yba9XUI3LITfkRucwG
    sub-06/ses-03/sub-06_ses-03_scans.tsv:
      size: 87
      sha256: "bc4af0b382b89bd7fe5c1f85254b0787e68f11042eb7f4898680bcdd9e565550"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-03/sub-06_ses-03_scans.tsv?versionId=Ak.dgLkdAMQTuU1UiemZFwyrGtKSyn.0
    sub-06/ses-04/eeg/sub-06_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 311
      sha256: "4bb3c9cb283131b498ae5018747e4364c7548fc6facbfe40df9422c105ac776b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-04/eeg/sub-06_ses-04_task-verbalWM_run-01_channels.tsv?versionId=3ijYMNHC1TOM93palLc4q9gAtIuerK5S
    sub-06/ses-04/eeg/sub-06_ses-04_task-verbalWM_run-01_eeg.edf:
      size: 1602816
      sha256: "9c5dbc779c0f92b415374b1c4426d0054f70100bdffef7a95d019a8ddbf9a1bc"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-04/eeg/sub-06_ses-04_task-verbalWM_run-01_eeg.edf?versionId=YQuEAQ49pkoalyJlHbqkop47hE_OxKwq
    sub-06/ses-04/eeg/sub-06_ses-04_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "77a36d6082e7653607d8c559637aa5cf0195f34285dca6895506b075a3533bb9"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-04/eeg/sub-06_ses-04_task-verbalWM_run-01_eeg.json?versionId=8BwUn0gC5F5hn3dX6xI8DQyZOzzzwh5z
    sub-06/ses-04/eeg/sub-06_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-04/eeg/sub-06_ses-04_task-verbalWM_run-01_events.json?versionId=._WRMUqKMrcNEQO6bWOfHLZc5E.7GPny
    sub-06/ses-04/eeg/sub-06_ses-04_task-verbalWM_run-01_events.tsv:
      size: 2303
      sha256: "43f6989c827d6f2957d9c40e104d44ab8591cc0f5a1481ccf8fd4f205c49efe8"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-04/eeg/sub-06_ses-04_task-verbalWM_run-01_events.tsv?versionId=BO191dmlOyAj26WM9_5ft0.LjKSXIwq2
    sub-06/ses-04/ieeg/sub-06_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-04/ieeg/sub-06_ses-04_task-verbalWM_run-01_channels.tsv?versionId=CptVhG2aXXY_pfjQ9ufhgCpTiHFIKp2j
    sub-06/ses-04/ieeg/sub-06_ses-04_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-04/ieeg/sub-06_ses-04_task-verbalWM_run-01_electrodes.json?versionId=dYLi1Wv_4tmMskDtt5.UnSSnlUb7MC36
    sub-06/ses-04/ieeg/sub-06_ses-04_task-verbalWM_run-01_electrodes.tsv:
      size: 6889
      sha256: "d139ffc73905c9aeb86cbd5ffed1f61de63ed4fb20bb9d8b44f4c23f78a1ee85"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-04/ieeg/sub-06_ses-04_task-verbalWM_run-01_electrodes.tsv?versionId=K.1ZFUfWVT5dz39yKNQK77sSnkjVFF5g
    sub-06/ses-04/ieeg/sub-06_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-04/ieeg/sub-06_ses-04_task-verbalWM_run-01_events.json?versionId=6G8UF2a_zs9VKD_a.zJZoyiQDvZv95aq
    sub-06/ses-04/ieeg/sub-06_ses-04_task-verbalWM_run-01_events.tsv:
      size: 2452
      sha256: "8236e98a252fd68b93502f37639a5aba5eded3133f485418d8164714abb40c0f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-04/ieeg/sub-06_ses-04_task-verbalWM_run-01_events.tsv?versionId=mnk4EsYKyiqtRxs5JK2QxLMlLYkfj_up
    sub-06/ses-04/ieeg/sub-06_ses-04_task-verbalWM_run-01_ieeg.edf:
      size: 102416640
      sha256: "7c5ac12b9065a696a17de2e48fa4a209dd3c1d6c0d43bcda61830bbf6b69dccf"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-04/ieeg/sub-06_ses-04_task-verbalWM_run-01_ieeg.edf?versionId=.IE7fFhkz2TIfvsX8BnEuULeyY3FXjAL
    sub-06/ses-04/ieeg/sub-06_ses-04_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-04/ieeg/sub-06_ses-04_task-verbalWM_run-01_ieeg.json?versionId=neQo9pPgoYom6d0e8OhJaEzDQvHohl.g
    sub-06/ses-04/sub-06_ses-04_scans.tsv:
      size: 87
      sha256: "1e63518e84bfbcda7560309a8d74271eadcabb13e2940552339e73ba7f77e91a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-04/sub-06_ses-04_scans.tsv?versionId=vWvKpPW7oTDj7Yl9HH88yv9LiHOyAwac
    sub-06/ses-05/eeg/sub-06_ses-05_task-verbalWM_run-01_channels.tsv:
      size: 311
      sha256: "4bb3c9cb283131b498ae5018747e4364c7548fc6facbfe40df9422c105ac776b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-05/eeg/sub-06_ses-05_task-verbalWM_run-01_channels.tsv?versionId=.4bMpSz6b40ET7OFWTaDW6lld5Nelpc7
    sub-06/ses-05/eeg/sub-06_ses-05_task-verbalWM_run-01_eeg.edf:
      size: 1602816
      sha256: "a27b83356b9dd25ca84f8678a1c76d2af8db49038870f0fcde14dff8222b21d1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-05/eeg/sub-06_ses-05_task-verbalWM_run-01_eeg.edf?versionId=lsr04pgi7CZWfIOY_PkRdzP3n4fd.ssP
    sub-06/ses-05/eeg/sub-06_ses-05_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "77a36d6082e7653607d8c559637aa5cf0195f34285dca6895506b075a3533bb9"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-05/eeg/sub-06_ses-05_task-verbalWM_run-01_eeg.json?versionId=HGDX2KQH3l3jC8kOC3bUPm1NKaS4aFc8
    sub-06/ses-05/eeg/sub-06_ses-05_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-05/eeg/sub-06_ses-05_task-verbalWM_run-01_events.json?versionId=XRnbxA0.rFTnVn421vxyZPuvj3e8_hVT
    sub-06/ses-05/eeg/sub-06_ses-05_task-verbalWM_run-01_events.tsv:
      size: 2284
      sha256: "41b9dd8c1c4edf31873c6a19a27d95d4ad7b0b0c28039e4524f85aff6346fd06"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-05/eeg/sub-06_ses-05_task-verbalWM_run-01_events.tsv?versionId=LQa.Uq3EQNzM5GK6YEUqPWhcEbJlgYmI
    sub-06/ses-05/ieeg/sub-06_ses-05_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-05/ieeg/sub-06_ses-05_task-verbalWM_run-01_channels.tsv?versionId=CHIYcYN1.yyUlPCT5sojdSeoNexl1qqv
    sub-06/ses-05/ieeg/sub-06_ses-05_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-05/ieeg/sub-06_ses-05_task-verbalWM_run-01_electrodes.json?versionId=dNtdBAJo8dNgU_3WTei.0pihrLShF8mp
    sub-06/ses-05/ieeg/sub-06_ses-05_task-verbalWM_run-01_electrodes.tsv:
      size: 6889
      sha256: "d139ffc73905c9aeb86cbd5ffed1f61de63ed4fb20bb9d8b44f4c23f78a1ee85"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-05/ieeg/sub-06_ses-05_task-verbalWM_run-01_electrodes.tsv?versionId=Nl.ZHuaHaYp74PM.v9Azt4OYO35X3jez
    sub-06/ses-05/ieeg/sub-06_ses-05_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-05/ieeg/sub-06_ses-05_task-verbalWM_run-01_events.json?versionId=wnfbALXyLpAgqPSlWt.29OysZuvhL.IF
    sub-06/ses-05/ieeg/sub-06_ses-05_task-verbalWM_run-01_events.tsv:
      size: 2433
      sha256: "03c071d83f44f2ced13c82db9c22a2c5bc486f946fa66b831f7299347f7c3936"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-05/ieeg/sub-06_ses-05_task-verbalWM_run-01_events.tsv?versionId=1XAayftZztKigEAYaj.4d5q8bN.DZbn8
    sub-06/ses-05/ieeg/sub-06_ses-05_task-verbalWM_run-01_ieeg.edf:
      size: 102416640
      sha256: "5f757949eb49db226eab24d482ca9017bd808e1ef4f377500d20d79093a3a17b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-05/ieeg/sub-06_ses-05_task-verbalWM_run-01_ieeg.edf?versionId=s2447NwsElkNzHwo9GYvXUQDsgJHFfVl
    sub-06/ses-05/ieeg/sub-06_ses-05_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-05/ieeg/sub-06_ses-05_task-verbalWM_run-01_ieeg.json?versionId=WA41YSQoHA2EKXghA4LolD71ReDOHEPK
    sub-06/ses-05/sub-06_ses-05_scans.tsv:
      size: 87
      sha256: "dcb18c150ecb02ca6cfe35dc963d082ff1fd191cf72dbd1bbed365ee1f2fd22c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-05/sub-06_ses-05_scans.tsv?versionId=3AET6eKj3cqhEAp2oAwdRSW2iqbvhqb5
    sub-06/ses-06/eeg/sub-06_ses-06_task-verbalWM_run-01_channels.tsv:
      size: 311
      sha256: "4bb3c9cb283131b498ae5018747e4364c7548fc6facbfe40df9422c105ac776b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-06/eeg/sub-06_ses-06_task-verbalWM_run-01_channels.tsv?versionId=hHl_gfDxrem2UUiqKAgVvp4aAuzzJEdd
    sub-06/ses-06/eeg/sub-06_ses-06_task-verbalWM_run-01_eeg.edf:
      size: 1602816
      sha256: "181761f2ceb37b2ea404e438ce6e3453e5f2c2e3e825b1b1c95462f528563246"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-06/eeg/sub-06_ses-06_task-verbalWM_run-01_eeg.edf?versionId=chKKmf2HVgfCa_VyKEZpV4IlwhMgetBw
    sub-06/ses-06/eeg/sub-06_ses-06_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "77a36d6082e7653607d8c559637aa5cf0195f34285dca6895506b075a3533bb9"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-06/eeg/sub-06_ses-06_task-verbalWM_run-01_eeg.json?versionId=_iEEol7JilFqewdfTdNSEfFg2E64jtY_
    sub-06/ses-06/eeg/sub-06_ses-06_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-06/eeg/sub-06_ses-06_task-verbalWM_run-01_events.json?versionId=iFvIBSglRZtQx5vS8n8mxHsu2XvsNQwN
    sub-06/ses-06/eeg/sub-06_ses-06_task-verbalWM_run-01_events.tsv:
      size: 2292
      sha256: "1d0c54c0018a64aa71ce1ba1bca6db6e247553539c5fd4503919d200cdf1a940"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-06/eeg/sub-06_ses-06_task-verbalWM_run-01_events.tsv?versionId=ac_X1mWejGHB0ONHcAPZCpUcB5_nA5tz
    sub-06/ses-06/ieeg/sub-06_ses-06_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-06/ieeg/sub-06_ses-06_task-verbalWM_run-01_channels.tsv?versionId=dyeJLr.ZGoMpnuuQR.VC7hU1lZcEBWZ3
    sub-06/ses-06/ieeg/sub-06_ses-06_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-06/ieeg/sub-06_ses-06_task-verbalWM_run-01_electrodes.json?versionId=tr8MmoCzvnQ8WsRjgGluJwFdgf9az4I0
    sub-06/ses-06/ieeg/sub-06_ses-06_task-verbalWM_run-01_electrodes.tsv:
      size: 6889
      sha256: "d139ffc73905c9aeb86cbd5ffed1f61de63ed4fb20bb9d8b44f4c23f78a1ee85"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-06/ieeg/sub-06_ses-06_task-verbalWM_run-01_electrodes.tsv?versionId=d97K1LG8VnxSkF6DN51t7dvR5jN.1dF7
    sub-06/ses-06/ieeg/sub-06_ses-06_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-06/ieeg/sub-06_ses-06_task-verbalWM_run-01_events.json?versionId=sqpEkbyC3q4RX7HKO44MLCviGXQVZGMm
    sub-06/ses-06/ieeg/sub-06_ses-06_task-verbalWM_run-01_events.tsv:
      size: 2441
      sha256: "218c91819d78c33aeb99af78d7edc81df9a46b47da6f7355e9bfb9045efa631b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-06/ieeg/sub-06_ses-06_task-verbalWM_run-01_events.tsv?versionId=p74DfxTTZMKh82mpquIf332KuweJTwfa
    sub-06/ses-06/ieeg/sub-06_ses-06_task-verbalWM_run-01_ieeg.edf:
      size: 102416640
      sha256: "0a2f941235534e5347ed2a305f6c91ce3bf506cc7cc8c1816d8133ee10728edb"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-06/ieeg/sub-06_ses-06_task-verbalWM_run-01_ieeg.edf?versionId=FuiWVRTNKo9.Hl5NowfDb6dLaZxNQgPq
    sub-06/ses-06/ieeg/sub-06_ses-06_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-06/ieeg/sub-06_ses-06_task-verbalWM_run-01_ieeg.json?versionId=dlA9N5D9892woYfdZPO0F07bp2p2ohNq
    sub-06/ses-06/sub-06_ses-06_scans.tsv:
      size: 87
      sha256: "9b72053c1a6ab8b1bf866fb9e194e9c6dec4035e28ba78a3076915a9bb0125e1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-06/sub-06_ses-06_scans.tsv?versionId=YL1vgKyFcC9Zn2xg1U20DXwZ23.EAmJ7
    sub-06/ses-07/eeg/sub-06_ses-07_task-verbalWM_run-01_channels.tsv:
      size: 311
      sha256: "4bb3c9cb283131b498ae5018747e4364c7548fc6facbfe40df9422c105ac776b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-07/eeg/sub-06_ses-07_task-verbalWM_run-01_channels.tsv?versionId=sCQe8znrmjh.Ngu0isSJP18K4US6JtyZ
    sub-06/ses-07/eeg/sub-06_ses-07_task-verbalWM_run-01_eeg.edf:
      size: 1602816
      sha256: "3ccd873b4fa2c1431c5a9a48ac6e68c3af480062f32f8d0f7b111ce2cb2b527e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-07/eeg/sub-06_ses-07_task-verbalWM_run-01_eeg.edf?versionId=2iQCl1.0rqi6hu_gIqWKkhZN33O3EU3e
    sub-06/ses-07/eeg/sub-06_ses-07_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "77a36d6082e7653607d8c559637aa5cf0195f34285dca6895506b075a3533bb9"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-07/eeg/sub-06_ses-07_task-verbalWM_run-01_eeg.json?versionId=PrYK9tjB1lgf7Tnh7n9ZTRgwgaw5D1NS
    sub-06/ses-07/eeg/sub-06_ses-07_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-07/eeg/sub-06_ses-07_task-verbalWM_run-01_events.json?versionId=Bz22J37hIpgt_TSA5V8O_PA0SRqLshY5
    sub-06/ses-07/eeg/sub-06_ses-07_task-verbalWM_run-01_events.tsv:
      size: 2303
      sha256: "2a08a3fa2b124384474b4b11dda7a4617a9042d621277a5347c2fc600f99a2dc"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-07/eeg/sub-06_ses-07_task-verbalWM_run-01_events.tsv?versionId=bgUkADIQQqkxmcYqbHGeMo47KcQtBszI
    sub-06/ses-07/ieeg/sub-06_ses-07_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-07/ieeg/sub-06_ses-07_task-verbalWM_run-01_channels.tsv?versionId=JcAXBjMMTnEQOTJrt8pNI7rSZ.XtO7UP
    sub-06/ses-07/ieeg/sub-06_ses-07_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-07/ieeg/sub-06_ses-07_task-verbalWM_run-01_electrodes.json?versionId=Sk2tLSZOiCNbxzTEHmMpPoCkcdVJixvd
    sub-06/ses-07/ieeg/sub-06_ses-07_task-verbalWM_run-01_electrodes.tsv:
      size: 6889
      sha256: "d139ffc73905c9aeb86cbd5ffed1f61de63ed4fb20bb9d8b44f4c23f78a1ee85"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-07/ieeg/sub-06_ses-07_task-verbalWM_run-01_electrodes.tsv?versionId=Opk6E9cQoTIoDFSfnYh_EOKRkKMjLM13
    sub-06/ses-07/ieeg/sub-06_ses-07_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-07/ieeg/sub-06_ses-07_task-verbalWM_run-01_events.json?versionId=sIhTf0kC2Qg7uyIOA5onYm4D.5KpIwrW
    sub-06/ses-07/ieeg/sub-06_ses-07_task-verbalWM_run-01_events.tsv:
      size: 2452
      sha256: "2b3b0dfe4c31619f358ee706703cb0b21b86c064fdd39133fdf390fff23af62e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-07/ieeg/sub-06_ses-07_task-verbalWM_run-01_events.tsv?versionId=PBfkbkyJ3.HD7cZeJw9oPBxwIGNYN.ac
    sub-06/ses-07/ieeg/sub-06_ses-07_task-verbalWM_run-01_ieeg.edf:
      size: 102416640
      sha256: "720b0016f5a57f2df407fe54d74557cda70b2b2da72f8d71a594a820eee04b78"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-07/ieeg/sub-06_ses-07_task-verbalWM_run-01_ieeg.edf?versionId=7MxFTcIsCM6xy3fRldm_SJxeSEpdOaQP
    sub-06/ses-07/ieeg/sub-06_ses-07_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-07/ieeg/sub-06_ses-07_task-verbalWM_run-01_ieeg.json?versionId=DyERv08GqZQwbvqFJz9ixd82ETsVYdoy
    sub-06/ses-07/sub-06_ses-07_scans.tsv:
      size: 87
      sha256: "d4e8c3f00c2e2adcd2606db3f8625f86b36ee12b8bc83a9882929985b05172be"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/ses-07/sub-06_ses-07_scans.tsv?versionId=GzC0V8fBEzangp5I1IkM.MneOzjHnmQh
    sub-06/sub-06_sessions.tsv:
      size: 217
      sha256: "34f98359088a66300120f0ad24dfc7ff31700938b67715abf3316dbaecdbf591"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-06/sub-06_sessions.tsv?versionId=bgjSNWMIIhd_Ak4Gu9tu1VynJjKQGzxU
    sub-07/ses-01/eeg/sub-07_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 259
      sha256: "93144eee02da14260cd98afb1fa295b77497dc559337e47e62d92b57260e9999"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-01/eeg/sub-07_ses-01_task-verbalWM_run-01_channels.tsv?versionId=7C1t1vkZM5MUNZBqliBQbE4o8LGD04pg
    sub-07/ses-01/eeg/sub-07_ses-01_task-verbalWM_run-01_eeg.edf:
      size: 1256704
      sha256: "06e949a090bc11ec4e61568721b83ed88071c3859cc674d99c0f0e1f1e776373"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-01/eeg/sub-07_ses-01_task-verbalWM_run-01_eeg.edf?versionId=lEWGeOlCDJmv4DcCd2YWV7wAVoB1bekK
    sub-07/ses-01/eeg/sub-07_ses-01_task-verbalWM_run-01_eeg.json:
      size: 1375
      sha256: "ea63de7e0b8ceffffc0303eedbdb431bab26386459c33fbd83e1003074a33d9c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-01/eeg/sub-07_ses-01_task-verbalWM_run-01_eeg.json?versionId=0deWhUEimyNgmNwwqh4f70z3WNol2d4b
    sub-07/ses-01/eeg/sub-07_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-01/eeg/sub-07_ses-01_task-verbalWM_run-01_events.json?versionId=G7diQH6Z_oHjVox_fcftPiGiy3ph1knd
    sub-07/ses-01/eeg/sub-07_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2255
      sha256: "5108141d17e25cd120da25dbf486136d9a6a419d77644de6eef7a22edba0a7d3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-01/eeg/sub-07_ses-01_task-verbalWM_run-01_events.tsv?versionId=e6frki0ETuIUaHHf541BDrrUznl6D.v1
    sub-07/ses-01/ieeg/sub-07_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-01/ieeg/sub-07_ses-01_task-verbalWM_run-01_channels.tsv?versionId=NqD9WOOZfdo60QGDpTLP_Qyu75iXLGte
    sub-07/ses-01/ieeg/sub-07_ses-01_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-01/ieeg/sub-07_ses-01_task-verbalWM_run-01_electrodes.json?versionId=Kpk2EH0y.NNAKWJBFfble_MzyjyUxw.1
    sub-07/ses-01/ieeg/sub-07_ses-01_task-verbalWM_run-01_electrodes.tsv:
      size: 6945
      sha256: "ff3405b092cfd6fcd31b2b0deea9a1a9ebb11755f71f96385f9a803d41d4e568"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-01/ieeg/sub-07_ses-01_task-verbalWM_run-01_electrodes.tsv?versionId=harzAAhegnugfHmBCzgzu0J6lntVBhbX
    sub-07/ses-01/ieeg/sub-07_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-01/ieeg/sub-07_ses-01_task-verbalWM_run-01_events.json?versionId=uLOsdaet20T8OaG2lUa1GvLungUpAOWh
    sub-07/ses-01/ieeg/sub-07_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2401
      sha256: "5d5dc070390867abe3854fc604cce2cd3a9738d87f4732306be513c15f3952ec"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-01/ieeg/sub-07_ses-01_task-verbalWM_run-01_events.tsv?versionId=uGCYw4q.SDsvtcbHFw_6v7.o514hzCtm
    sub-07/ses-01/ieeg/sub-07_ses-01_task-verbalWM_run-01_ieeg.edf:
      size: 100368640
      sha256: "282d195baa4d999e6ef7fc5ab7ba5a02af0d796b97b2a9c55299a68b1b07aa4e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-01/ieeg/sub-07_ses-01_task-verbalWM_run-01_ieeg.edf?versionId=ZZPIO3W4v4c.OpCOc8LSSUwo7q8KXa4h
    sub-07/ses-01/ieeg/sub-07_ses-01_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-01/ieeg/sub-07_ses-01_task-verbalWM_run-01_ieeg.json?versionId=RxzJ6Dy7JZawmMXh.fEyMSut73HxwlzW
    sub-07/ses-01/sub-07_ses-01_scans.tsv:
      size: 87
      sha256: "af362ed627d4b0a28266e5248b0bba334ff06180354286ddb38aa15d041e95b8"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-01/sub-07_ses-01_scans.tsv?versionId=DeW2q4fGYN7VHDBGCDOnBZ1PvRtKE4VD
    sub-07/ses-02/eeg/sub-07_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 259
      sha256: "93144eee02da14260cd98afb1fa295b77497dc559337e47e62d92b57260e9999"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-02/eeg/sub-07_ses-02_task-verbalWM_run-01_channels.tsv?versionId=g8vWAw6bdmJ5wr3NPjgyR1qQ57Q2NMkN
    sub-07/ses-02/eeg/sub-07_ses-02_task-verbalWM_run-01_eeg.edf:
      size: 1231104
      sha256: "8f9b7db3a52044cddf509163397232cd456b3fc95ca61ff6f4ec43286007e35b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-02/eeg/sub-07_ses-02_task-verbalWM_run-01_eeg.edf?versionId=CUtIYxCH0mmGu0FxZQw4rsJ0yI3T8FPY
    sub-07/ses-02/eeg/sub-07_ses-02_task-verbalWM_run-01_eeg.json:
      size: 1375
      sha256: "ea63de7e0b8ceffffc0303eedbdb431bab26386459c33fbd83e1003074a33d9c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-02/eeg/sub-07_ses-02_task-verbalWM_run-01_eeg.json?versionId=MWme0Gt5S37BqPrvPoX_fIaFLZw6XAO9
    sub-07/ses-02/eeg/sub-07_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-02/eeg/sub-07_ses-02_task-verbalWM_run-01_events.json?versionId=K0c8cadMKPKTfH16DnJaHqKUxFYwgm1d
    sub-07/ses-02/eeg/sub-07_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2198
      sha256: "2e1d23901260ad84a8cf15933c8454d1b135b4b53baa3757e85c4dfee5fa9a8b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-02/eeg/sub-07_ses-02_task-verbalWM_run-01_events.tsv?versionId=15qh62ERDjwrpzIkc2dpYPf_5dcgZGvO
    sub-07/ses-02/ieeg/sub-07_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-02/ieeg/sub-07_ses-02_task-verbalWM_run-01_channels.tsv?versionId=_8ONM1FVkDkGWqa5._eiSbXKt.Ap6LE3
    sub-07/ses-02/ieeg/sub-07_ses-02_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-02/ieeg/sub-07_ses-02_task-verbalWM_run-01_electrodes.json?versionId=470tNkmSd4vhAurMJ4GrC1Bql9CWX79v
    sub-07/ses-02/ieeg/sub-07_ses-02_task-verbalWM_run-01_electrodes.tsv:
      size: 6945
      sha256: "ff3405b092cfd6fcd31b2b0deea9a1a9ebb11755f71f96385f9a803d41d4e568"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-02/ieeg/sub-07_ses-02_task-verbalWM_run-01_electrodes.tsv?versionId=dVXlDGuzo5932HBq9DhuijIBAKY404kh
    sub-07/ses-02/ieeg/sub-07_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-02/ieeg/sub-07_ses-02_task-verbalWM_run-01_events.json?versionId=HHhKV7DMbik_HDZcFsb8QC5GO21d2uQt
    sub-07/ses-02/ieeg/sub-07_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2341
      sha256: "ecce001cfc39d8fc39808ae50ea499fce3ce0e4848f2b07fb777b4b024779cdd"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-02/ieeg/sub-07_ses-02_task-verbalWM_run-01_events.tsv?versionId=p6GzMQWS_QL1dtcD_EjL2WN8yRLfgxLW
    sub-07/ses-02/ieeg/sub-07_ses-02_task-verbalWM_run-01_ieeg.edf:
      size: 98320640
      sha256: "32e61876817a04370aac0e8141a709a62d66546704b08954b7f6f935063c06c5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-02/ieeg/sub-07_ses-02_task-verbalWM_run-01_ieeg.edf?versionId=YOc72AQ0i3lnM8MSLc3.e9dYFSY63V_q
    sub-07/ses-02/ieeg/sub-07_ses-02_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-02/ieeg/sub-07_ses-02_task-verbalWM_run-01_ieeg.json?versionId=hnGONTqKHEG433ZMi9nTj5A5.AxBXrzK
    sub-07/ses-02/sub-07_ses-02_scans.tsv:
      size: 87
      sha256: "5568e9ba0cf941c509cd128ad2e75c6a7ac8736a4efdabcd81f0587d87174c49"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-02/sub-07_ses-02_scans.tsv?versionId=vJLtYCtz10KyEw7Ikp93V6Pw_t7zgv1N
    sub-07/ses-03/eeg/sub-07_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 259
      sha256: "93144eee02da14260cd98afb1fa295b77497dc559337e47e62d92b57260e9999"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-03/eeg/sub-07_ses-03_task-verbalWM_run-01_channels.tsv?versionId=pJYKLYtdBqCE2ZNo2ttlD7z.qwL.MWW7
    sub-07/ses-03/eeg/sub-07_ses-03_task-verbalWM_run-01_eeg.edf:
      size: 1282304
      sha256: "7fdf11c4e394fa851ddd17aa7dfbf6991820daf7618a6e178aafe9911f357bb1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-03/eeg/sub-07_ses-03_task-verbalWM_run-01_eeg.edf?versionId=ePhPFHK61uN6cPjxt2NO9ohEhsC5S21h
    sub-07/ses-03/eeg/sub-07_ses-03_task-verbalWM_run-01_eeg.json:
      size: 1375
      sha256: "ea63de7e0b8ceffffc0303eedbdb431bab26386459c33fbd83e1003074a33d9c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-03/eeg/sub-07_ses-03_task-verbalWM_run-01_eeg.json?versionId=M04Qze1keJ5l5UlwvLyURnB55M.eSzV9
    sub-07/ses-03/eeg/sub-07_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-03/eeg/sub-07_ses-03_task-verbalWM_run-01_events.json?versionId=U0NhfUvNcatHkDEpJ5h91jDcnK8ZRnCG
    sub-07/ses-03/eeg/sub-07_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2281
      sha256: "7b208064710bd53deb6360d73426cc014bc10066745b4f3f118e6eeaf09cea06"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-03/eeg/sub-07_ses-03_task-verbalWM_run-01_events.tsv?versionId=Qxg8yZEn0n75eDf2O1JkeQZ47zF0RHsM
    sub-07/ses-03/ieeg/sub-07_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-03/ieeg/sub-07_ses-03_task-verbalWM_run-01_channels.tsv?versionId=s8ru7ePiJ9ZoNl.dQ33kb5RFMjt3lOhy
    sub-07/ses-03/ieeg/sub-07_ses-03_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-03/ieeg/sub-07_ses-03_task-verbalWM_run-01_electrodes.json?versionId=bYEFJqjvQyALfxajjmZwwMb3x8BCV.W1
    sub-07/ses-03/ieeg/sub-07_ses-03_task-verbalWM_run-01_electrodes.tsv:
      size: 6945
      sha256: "ff3405b092cfd6fcd31b2b0deea9a1a9ebb11755f71f96385f9a803d41d4e568"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-03/ieeg/sub-07_ses-03_task-verbalWM_run-01_electrodes.tsv?versionId=WXtQnrPuoVFbAMtnthtj5jrLD_BgfmJ2
    sub-07/ses-03/ieeg/sub-07_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-03/ieeg/sub-07_ses-03_task-verbalWM_run-01_events.json?versionId=VsloKO5.mnWlVh6FW6Gfx6YHF7ysg3V_
    sub-07/ses-03/ieeg/sub-07_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2430
      sha256: "e3cdfe6b8cfcbf37ae1e57221259bc1588bdb1c708ab7fe72fa820cf5d1b5b97"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-03/ieeg/sub-07_ses-03_task-verbalWM_run-01_events.tsv?versionId=pGYeUZFOWkLWHUtWblbDHZpWxoJRM_UH
    sub-07/ses-03/ieeg/sub-07_ses-03_task-verbalWM_run-01_ieeg.edf:
      size: 102416640
      sha256: "0e35e3c256f38095d6c7ceb4a44d8fe986697c11d6f979e253b6c6db6c56aece"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-03/ieeg/sub-07_ses-03_task-verbalWM_run-01_ieeg.edf?versionId=ME82g3GmKEygtyYkDrzjGPu8t8HhTYDl
    sub-07/ses-03/ieeg/sub-07_ses-03_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-03/ieeg/sub-07_ses-03_task-verbalWM_run-01_ieeg.json?versionId=GN2TOcNWskLUUENswc1D_RpbZ1Is3voy
    sub-07/ses-03/sub-07_ses-03_scans.tsv:
      size: 87
      sha256: "5de004dd54b15f26113d9cd148d174b863b64c1a173809a781a002fba5fd8d34"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-03/sub-07_ses-03_scans.tsv?versionId=A0gfZsY.0DuFJGkmxgBuqLdBq3d_AoZq
    sub-07/ses-04/eeg/sub-07_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 259
      sha256: "93144eee02da14260cd98afb1fa295b77497dc559337e47e62d92b57260e9999"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-04/eeg/sub-07_ses-04_task-verbalWM_run-01_channels.tsv?versionId=xlI0eaRUymRBqwbAsCDIU2a_sMd2CqPW
    sub-07/ses-04/eeg/sub-07_ses-04_task-verbalWM_run-01_eeg.edf:
      size: 1282304
      sha256: "86c078dd3621002c67e5a14049f2d69f2d7d8b3f95200e942d7eb7dfa8ecab8a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-04/eeg/sub-07_ses-04_task-verbalWM_run-01_eeg.edf?versionId=mYYD9xl4tU7qAO9fkSphyd_MZF6M3ESJ
    sub-07/ses-04/eeg/sub-07_ses-04_task-verbalWM_run-01_eeg.json:
      size: 1375
      sha256: "ea63de7e0b8ceffffc0303eedbdb431bab26386459c33fbd83e1003074a33d9c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-04/eeg/sub-07_ses-04_task-verbalWM_run-01_eeg.json?versionId=pdBdev716Hltm8_KlJ7jxaMcjh6Bu9EU
    sub-07/ses-04/eeg/sub-07_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-04/eeg/sub-07_ses-04_task-verbalWM_run-01_events.json?versionId=2d_miiDlx0bySpnWRyR.OgPlwuVdo7Gs
    sub-07/ses-04/eeg/sub-07_ses-04_task-verbalWM_run-01_events.tsv:
      size: 2301
      sha256: "80037b2a125e23c041d4035a66a4f67b7df156e57f11cc0c44c841bec1e0686c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-04/eeg/sub-07_ses-04_task-verbalWM_run-01_events.tsv?versionId=6n.ZQMGkX.9hfAFA4mKvw2dHlM3ZhTEl
    sub-07/ses-04/ieeg/sub-07_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-04/ieeg/sub-07_ses-04_task-verbalWM_run-01_channels.tsv?versionId=aydIMPEkaXTye5v1_ZzRaS4uOM8MJHmg
    sub-07/ses-04/ieeg/sub-07_ses-04_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-04/ieeg/sub-07_ses-04_task-verbalWM_run-01_electrodes.json?versionId=dIz3d1zoHuvcJYTmdWKdAzxMQ4DPRbwE
    sub-07/ses-04/ieeg/sub-07_ses-04_task-verbalWM_run-01_electrodes.tsv:
      size: 6945
      sha256: "ff3405b092cfd6fcd31b2b0deea9a1a9ebb11755f71f96385f9a803d41d4e568"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-04/ieeg/sub-07_ses-04_task-verbalWM_run-01_electrodes.tsv?versionId=HGV8Yur.KI7kkzZ0eHAuwIFf95GS0t4F
    sub-07/ses-04/ieeg/sub-07_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-04/ieeg/sub-07_ses-04_task-verbalWM_run-01_events.json?versionId=Kg3sAewtosZ0D6m3X.0yee3Q5NsKq86j
    sub-07/ses-04/ieeg/sub-07_ses-04_task-verbalWM_run-01_events.tsv:
      size: 2450
      sha256: "5bb45baf369eed2fada401ea558490a9f6aa998d86e8644d309216f1b3d17476"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-04/ieeg/sub-07_ses-04_task-verbalWM_run-01_events.tsv?versionId=CQX8jwHLMnoshXJeDjHASiEtIj9pnpg9
    sub-07/ses-04/ieeg/sub-07_ses-04_task-verbalWM_run-01_ieeg.edf:
      size: 102416640
      sha256: "5d7a7990b0e4360c50f3ce391f8339223d05890f08b358e515643c95a2fe08b8"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-04/ieeg/sub-07_ses-04_task-verbalWM_run-01_ieeg.edf?versionId=MbqgKQAijMfq9hJ66ZOiv6jdFs5yD6tz
    sub-07/ses-04/ieeg/sub-07_ses-04_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-04/ieeg/sub-07_ses-04_task-verbalWM_run-01_ieeg.json?versionId=PA3hLJi7WMmLz5vX8_4v01hr4KmMo_ds
    sub-07/ses-04/sub-07_ses-04_scans.tsv:
      size: 87
      sha256: "c471bc3e054265a5e4e6cc0d779358d6a68a8b3ca9db555e109b9b50d9980a1f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/ses-04/sub-07_ses-04_scans.tsv?versionId=aq4yO0QbMqK1x0Pagym269gE6qu23U7J
    sub-07/sub-07_sessions.tsv:
      size: 133
      sha256: "f57ef5a7e09d695111ef7afdfd36fef18aefabed85d4c9c63f9e5f826253ad23"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-07/sub-07_sessions.tsv?versionId=dP.QK5etNELZ2zHP.MLyd._F2FmWZ0J6
    sub-08/ses-01/eeg/sub-08_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 534
      sha256: "efae952d3c84e920cb3b48af1945994d5760905066c296705f0750a52e08b5c3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-01/eeg/sub-08_ses-01_task-verbalWM_run-01_channels.tsv?versionId=0GIWvuSSmEAXrd1dme7cLlcgTxFP2ij2
    sub-08/ses-01/eeg/sub-08_ses-01_task-verbalWM_run-01_eeg.edf:
      size: 3045120
      sha256: "c7bb4b8a9302460d7009a7644fbc45f264c5509b66ab481f2c916482ed2878f2"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-01/eeg/sub-08_ses-01_task-verbalWM_run-01_eeg.edf?versionId=kVa36vzZq0GBGo44GkA_UQB6yXXWnup3
    sub-08/ses-01/eeg/sub-08_ses-01_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "40c065d8777fe1daf2b84df05f8b44998d7cb6ce43359327bb8a2eafa581d8a7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-01/eeg/sub-08_ses-01_task-verbalWM_run-01_eeg.json?versionId=8XorLH6E3r2eRctQ.Q5z24ci_692IPAH
    sub-08/ses-01/eeg/sub-08_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-01/eeg/sub-08_ses-01_task-verbalWM_run-01_events.json?versionId=fOANqn7AZqwYFbAWxigVyZhEWtgppJde
    sub-08/ses-01/eeg/sub-08_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2298
      sha256: "3550d1600b3d2bdf30a6678ec04fe33eeb287438cb3a990f814040c8ac13caeb"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-01/eeg/sub-08_ses-01_task-verbalWM_run-01_events.tsv?versionId=nM7HodOisuqQpuLqzZ2oTfPHEntHdbe8
    sub-08/ses-01/ieeg/sub-08_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 1903
      sha256: "367e823d03fb2411eeb33148e82d19b780e52519b29529d9d145cffd0040f87f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-01/ieeg/sub-08_ses-01_task-verbalWM_run-01_channels.tsv?versionId=2wamoxDCX3cBMKXL2DV.oNNA4Y0I5IqV
    sub-08/ses-01/ieeg/sub-08_ses-01_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-01/ieeg/sub-08_ses-01_task-verbalWM_run-01_electrodes.json?versionId=7RgpPzIYyvxhp1Ky5ReZtmsUsTpGoeR.
    sub-08/ses-01/ieeg/sub-08_ses-01_task-verbalWM_run-01_electrodes.tsv:
      size: 6821
      sha256: "3f00e1526d35fef02a0776d5469b0f97d3e94e0ffc467d12b0763c1610c08e52"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-01/ieeg/sub-08_ses-01_task-verbalWM_run-01_electrodes.tsv?versionId=BDofz5gKw.oByV_4t4Na9bSP9OXpnOSN
    sub-08/ses-01/ieeg/sub-08_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-01/ieeg/sub-08_ses-01_task-verbalWM_run-01_events.json?versionId=uPJEb_zAvuIToMCuqFF2Pw0ikzOZCi2z
    sub-08/ses-01/ieeg/sub-08_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2447
      sha256: "314ff4e3b9e9eac8b0ca40ee4ab4ca1dc0a54b4309f7d11c160b442233e7a065"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-01/ieeg/sub-08_ses-01_task-verbalWM_run-01_events.tsv?versionId=s_0KeItaycnSKag8OTX7aVvo7RnGOAeP
    sub-08/ses-01/ieeg/sub-08_ses-01_task-verbalWM_run-01_ieeg.edf:
      size: 99216128
      sha256: "46c6ba18c0a712b07e9b26db296e7ed195419e15e70d9160c9c6e94ec2a5c2d0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-01/ieeg/sub-08_ses-01_task-verbalWM_run-01_ieeg.edf?versionId=LtFWZWY5rsi7gGoA2RfVx_N6OtMfo1s_
    sub-08/ses-01/ieeg/sub-08_ses-01_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "602578178f64cf96845350e304309f67a51256323bfb770dd86162cd37969705"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-01/ieeg/sub-08_ses-01_task-verbalWM_run-01_ieeg.json?versionId=kRD1RSPyAL6M6PsfygLWAiFlgoTqbxJz
    sub-08/ses-01/sub-08_ses-01_scans.tsv:
      size: 87
      sha256: "c1aae27ea08361a24bb39f22a2daa9931ff537fdfb76033ecd93489237c7942a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-01/sub-08_ses-01_scans.tsv?versionId=I1F9G0cmjYn4potPM4SRC7rq_CZvWQ9O
    sub-08/ses-02/eeg/sub-08_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 534
      sha256: "efae952d3c84e920cb3b48af1945994d5760905066c296705f0750a52e08b5c3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-02/eeg/sub-08_ses-02_task-verbalWM_run-01_channels.tsv?versionId=IDaTNZLZ6q54Ai93suOuWB6NsYJMHivu
    sub-08/ses-02/eeg/sub-08_ses-02_task-verbalWM_run-01_eeg.edf:
      size: 3045120
      sha256: "83f125b51805e1d44c95339bea17042e242e94f439f0f0354c7afe3d2daa2cc0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-02/eeg/sub-08_ses-02_task-verbalWM_run-01_eeg.edf?versionId=YzhKhTqRKSavi3.wZ32oEjs4AtOkMOi8
    sub-08/ses-02/eeg/sub-08_ses-02_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "40c065d8777fe1daf2b84df05f8b44998d7cb6ce43359327bb8a2eafa581d8a7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-02/eeg/sub-08_ses-02_task-verbalWM_run-01_eeg.json?versionId=ZifDR9flASDa3syevDDz1rqbJlNO7k3g
    sub-08/ses-02/eeg/sub-08_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-02/eeg/sub-08_ses-02_task-verbalWM_run-01_events.json?versionId=1uPaO5FRSGjSTHaFTrbknZycZSinc6r4
    sub-08/ses-02/eeg/sub-08_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2286
      sha256: "d8c9b167ee074463cb347d591ada3cdbdeaba933c0bf055bad1195182876f073"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-02/eeg/sub-08_ses-02_task-verbalWM_run-01_events.tsv?versionId=LtodFz8a5dOKNUgXiQbIz_mhlAyxZHU3
    sub-08/ses-02/ieeg/sub-08_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 1903
      sha256: "367e823d03fb2411eeb33148e82d19b780e52519b29529d9d145cffd0040f87f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-02/ieeg/sub-08_ses-02_task-verbalWM_run-01_channels.tsv?versionId=nZPwplt30xGRJAzY8eGhkkGlQcNRQ_0Z
    sub-08/ses-02/ieeg/sub-08_ses-02_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-02/ieeg/sub-08_ses-02_task-verbalWM_run-01_electrodes.json?versionId=bPCpefQo_msBS7ybloNX0E21hiUAGYNo
    sub-08/ses-02/ieeg/sub-08_ses-02_task-verbalWM_run-01_electrodes.tsv:
      size: 6821
      sha256: "3f00e1526d35fef02a0776d5469b0f97d3e94e0ffc467d12b0763c1610c08e52"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-02/ieeg/sub-08_ses-02_task-verbalWM_run-01_electrodes.tsv?versionId=2CoEjoaQbYrGl_kM8ynHbYC0RqjTS46_
    sub-08/ses-02/ieeg/sub-08_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-02/ieeg/sub-08_ses-02_task-verbalWM_run-01_events.json?versionId=lEISAEhooM5fQfTJ96focEYx31qvLt8N
    sub-08/ses-02/ieeg/sub-08_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2435
      sha256: "33d08e99d17ca493de752a8ff9d38d9cb2191ec55096b5d1d5e4cba9a1da9554"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-02/ieeg/sub-08_ses-02_task-verbalWM_run-01_events.tsv?versionId=NGxH_D3hpdAdb0G2rKvmy3.KDLKiw_Ek
    sub-08/ses-02/ieeg/sub-08_ses-02_task-verbalWM_run-01_ieeg.edf:
      size: 99216128
      sha256: "6a9925f1a553b2e500418fccd5be81e355a2f2c661a2df0df21c84b1840d981b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-02/ieeg/sub-08_ses-02_task-verbalWM_run-01_ieeg.edf?versionId=pLP.T7H8YNCSDTzUeIlkWjJhdAJz7BN0
    sub-08/ses-02/ieeg/sub-08_ses-02_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "602578178f64cf96845350e304309f67a51256323bfb770dd86162cd37969705"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-02/ieeg/sub-08_ses-02_task-verbalWM_run-01_ieeg.json?versionId=24UhBnr7dNRm8sxfThmpVCCfkzmhgK0V
    sub-08/ses-02/sub-08_ses-02_scans.tsv:
      size: 87
      sha256: "57f9ae6a5ebfa6678bbea5cdeda0e6bba90be9c2de0387692d0b57bdad6fad11"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-02/sub-08_ses-02_scans.tsv?versionId=SFqmPNfOMGtlnFwRNvtntKNKVY3PjCzC
    sub-08/ses-03/eeg/sub-08_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 534
      sha256: "efae952d3c84e920cb3b48af1945994d5760905066c296705f0750a52e08b5c3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-03/eeg/sub-08_ses-03_task-verbalWM_run-01_channels.tsv?versionId=_FdZ_u1Qi1NsPXgIxCUnCGAsf_URTtXv
    sub-08/ses-03/eeg/sub-08_ses-03_task-verbalWM_run-01_eeg.edf:
      size: 3045120
      sha256: "5e0127260794a12133aabcb38208bb1d9f0a10b9999af21597d21c35fa5caa13"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-03/eeg/sub-08_ses-03_task-verbalWM_run-01_eeg.edf?versionId=uy6SH_9utBa2M7jb6Z6HO8EphOG88479
    sub-08/ses-03/eeg/sub-08_ses-03_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "40c065d8777fe1daf2b84df05f8b44998d7cb6ce43359327bb8a2eafa581d8a7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-03/eeg/sub-08_ses-03_task-verbalWM_run-01_eeg.json?versionId=YdMapAFnT8N911TEuAQvTmNba1oi3kzr
    sub-08/ses-03/eeg/sub-08_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-03/eeg/sub-08_ses-03_task-verbalWM_run-01_events.json?versionId=QOS_x7rE3Gq2t1iSe.RD7ROsX6PDPac8
    sub-08/ses-03/eeg/sub-08_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2293
      sha256: "7029b9f679bdc80e7b81330eda2da4707d8d70c9e16252dadcc3fd48121f0f13"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-03/eeg/sub-08_ses-03_task-verbalWM_run-01_events.tsv?versionId=2i0nbpaIPDWmrC2YAawjfGUGH3lIkn63
    sub-08/ses-03/ieeg/sub-08_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 1903
      sha256: "367e823d03fb2411eeb33148e82d19b780e52519b29529d9d145cffd0040f87f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-03/ieeg/sub-08_ses-03_task-verbalWM_run-01_channels.tsv?versionId=WpbwFkD.eLkwMBi9vMISfcODvQLdC4qu
    sub-08/ses-03/ieeg/sub-08_ses-03_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-03/ieeg/sub-08_ses-03_task-verbalWM_run-01_electrodes.json?versionId=ZAkVbTsQrljx52iT3FXxqt5snH_z9Et1
    sub-08/ses-03/ieeg/sub-08_ses-03_task-verbalWM_run-01_electrodes.tsv:
      size: 6821
      sha256: "3f00e1526d35fef02a0776d5469b0f97d3e94e0ffc467d12b0763c1610c08e52"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-03/ieeg/sub-08_ses-03_task-verbalWM_run-01_electrodes.tsv?versionId=Xlg.iJDHPSa1b6vCKe1uMOhk7NjzS6C7
    sub-08/ses-03/ieeg/sub-08_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-03/ieeg/sub-08_ses-03_task-verbalWM_run-01_events.json?versionId=OuLtJvt2DR78Mn6_Vm1135bR3Wt4mLYr
    sub-08/ses-03/ieeg/sub-08_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2442
      sha256: "17c9495936dd99d5b6396009e68dc264678c4424360fb04bf3ce282fe6dde91f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-03/ieeg/sub-08_ses-03_task-verbalWM_run-01_events.tsv?versionId=6Uta7lgpHNWjUSQIf7XnCRsikO0V8SW3
    sub-08/ses-03/ieeg/sub-08_ses-03_task-verbalWM_run-01_ieeg.edf:
      size: 99216128
      sha256: "c287b4c784ee39b6556b182423fe7ad34babd2303381973c02b21b594871f1b1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-03/ieeg/sub-08_ses-03_task-verbalWM_run-01_ieeg.edf?versionId=pbsHkECnosf_05wEmqg3xW_On4JT2meO
    sub-08/ses-03/ieeg/sub-08_ses-03_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "602578178f64cf96845350e304309f67a51256323bfb770dd86162cd37969705"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-03/ieeg/sub-08_ses-03_task-verbalWM_run-01_ieeg.json?versionId=K3.0WveLdL9jtNOYLlziiVW4LlqvVzC5
    sub-08/ses-03/sub-08_ses-03_scans.tsv:
      size: 87
      sha256: "3b1835fac7f17e9bfc9d9f986f28b81732244a9b8d20fcbfdda113529d8c53c7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-03/sub-08_ses-03_scans.tsv?versionId=4m1G9Gb3EUw6BHSrHcPKYmYgshV1gBlQ
    sub-08/ses-04/eeg/sub-08_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 534
      sha256: "efae952d3c84e920cb3b48af1945994d5760905066c296705f0750a52e08b5c3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-04/eeg/sub-08_ses-04_task-verbalWM_run-01_channels.tsv?versionId=hNSU2eHgXljtfUPRLjAuEqQiFV6kNXs4
    sub-08/ses-04/eeg/sub-08_ses-04_task-verbalWM_run-01_eeg.edf:
      size: 3045120
      sha256: "deeb4a5dac445f2ffecc12710fbdd6ab054e81791add4756717883ef35ec1c01"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-04/eeg/sub-08_ses-04_task-verbalWM_run-01_eeg.edf?versionId=SLOWWH88mY7oF79BiNYBNLOFYZ_4DmJH
    sub-08/ses-04/eeg/sub-08_ses-04_task-verbalWM_run-01_eeg.json:
      size: 1376
      sha256: "40c065d8777fe1daf2b84df05f8b44998d7cb6ce43359327bb8a2eafa581d8a7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-04/eeg/sub-08_ses-04_task-verbalWM_run-01_eeg.json?versionId=1K4XNwuIb8iCEKLT.TdL.J5aHb9y3VCj
    sub-08/ses-04/eeg/sub-08_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-04/eeg/sub-08_ses-04_task-verbalWM_run-01_events.json?versionId=yMVI5tevDAta9lHqMUrnrfG3Md4yipqB
    sub-08/ses-04/eeg/sub-08_ses-04_task-verbalWM_run-01_events.tsv:
      size: 2289
      sha256: "055b89f8ef269d1c1225001585d538b411a48f108d06df90ff0bf9c8f29b9604"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-04/eeg/sub-08_ses-04_task-verbalWM_run-01_events.tsv?versionId=duL76KomvREjZk6GxJmBSzaGuYMk6__A
    sub-08/ses-04/ieeg/sub-08_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 1903
      sha256: "367e823d03fb2411eeb33148e82d19b780e52519b29529d9d145cffd0040f87f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-04/ieeg/sub-08_ses-04_task-verbalWM_run-01_channels.tsv?versionId=aQsgWo0WjiRTsi5W4NjB_V1eIWMA0Hk8
    sub-08/ses-04/ieeg/sub-08_ses-04_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-04/ieeg/sub-08_ses-04_task-verbalWM_run-01_electrodes.json?versionId=aizvdvSv.GzcPjAGAQgrtv0CdC5bXFG1
    sub-08/ses-04/ieeg/sub-08_ses-04_task-verbalWM_run-01_electrodes.tsv:
      size: 6821
      sha256: "3f00e1526d35fef02a0776d5469b0f97d3e94e0ffc467d12b0763c1610c08e52"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-04/ieeg/sub-08_ses-04_task-verbalWM_run-01_electrodes.tsv?versionId=m73ZGYcHP2p62wwIVhItbMKKiFMOIArt
    sub-08/ses-04/ieeg/sub-08_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-04/ieeg/sub-08_ses-04_task-verbalWM_run-01_events.json?versionId=Cq._xJLZ7josdgVPHp.q1q5gCa9nVDbV
    sub-08/ses-04/ieeg/sub-08_ses-04_task-verbalWM_run-01_events.tsv:
      size: 2438
      sha256: "11bf9b816b169d99035128a7d5ba05fc689ad9a87d671a33225e5b5874a19d3b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-04/ieeg/sub-08_ses-04_task-verbalWM_run-01_events.tsv?versionId=p6vpxXZmQuAzRmvVTHUOaEo5jijS3jfS
    sub-08/ses-04/ieeg/sub-08_ses-04_task-verbalWM_run-01_ieeg.edf:
      size: 99216128
      sha256: "a70a3dbe80b41178d9382828509f940a6d801502702c25ef26c4e38aded62cf7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-04/ieeg/sub-08_ses-04_task-verbalWM_run-01_ieeg.edf?versionId=MV7LTH40R9aKlqWvfhrvd40TJKQbjfvo
    sub-08/ses-04/ieeg/sub-08_ses-04_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "602578178f64cf96845350e304309f67a51256323bfb770dd86162cd37969705"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-04/ieeg/sub-08_ses-04_task-verbalWM_run-01_ieeg.json?versionId=qD8ENDpit3oaztcKRnsM8mTeKYiq2F9f
    sub-08/ses-04/sub-08_ses-04_scans.tsv:
      size: 87
      sha256: "785028e21ade2a105eea009d818663c21830eb36b8adab8a98a7a65b39e42cef"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/ses-04/sub-08_ses-04_scans.tsv?versionId=EDCz148c.Cd_cQ..TTXRp26evnAQEVX_
    sub-08/sub-08_sessions.tsv:
      size: 133
      sha256: "d895038f0aeec5e79d7e01c8145032fae4d74954814639ee951a069b3b2324fd"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-08/sub-08_sessions.tsv?versionId=tJc8TWgrLIaKTOHR3OuRoHihT6LbEXTY
    sub-09/ses-01/eeg/sub-09_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 259
      sha256: "93144eee02da14260cd98afb1fa295b77497dc559337e47e62d92b57260e9999"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-01/eeg/sub-09_ses-01_task-verbalWM_run-01_channels.tsv?versionId=ZPo_xCzPh0No5qC56cV0exeGTUZxhoOp
    sub-09/ses-01/eeg/sub-09_ses-01_task-verbalWM_run-01_eeg.edf:
      size: 1231104
      sha256: "e632025a45dcaa4ed65aa34db37e4b535621e2b735adc9a0af236a58c0f4eb9a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-01/eeg/sub-09_ses-01_task-verbalWM_run-01_eeg.edf?versionId=7Od.9Y6iV_n1lvAszUOTzQ5Lo914kAGg
    sub-09/ses-01/eeg/sub-09_ses-01_task-verbalWM_run-01_eeg.json:
      size: 1375
      sha256: "ea63de7e0b8ceffffc0303eedbdb431bab26386459c33fbd83e1003074a33d9c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-01/eeg/sub-09_ses-01_task-verbalWM_run-01_eeg.json?versionId=EB6sB3nIukuMdi2PtVjeQcgC0DkjKDh_
    sub-09/ses-01/eeg/sub-09_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-01/eeg/sub-09_ses-01_task-verbalWM_run-01_events.json?versionId=Xa3532YrszTB9vbV1KzTaRnmZDss5A8V
    sub-09/ses-01/eeg/sub-09_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2205
      sha256: "5829a111c4c2c90e1d0d231c73c1bb38526690f359fdc192f9e6708f1de32186"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-01/eeg/sub-09_ses-01_task-verbalWM_run-01_events.tsv?versionId=1N_QYwESQGPOt5t3uDobe_tO261Z9lxg
    sub-09/ses-01/ieeg/sub-09_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-01/ieeg/sub-09_ses-01_task-verbalWM_run-01_channels.tsv?versionId=nrDfCljld2ah3RX0FSINSUNoYLX70YgJ
    sub-09/ses-01/ieeg/sub-09_ses-01_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-01/ieeg/sub-09_ses-01_task-verbalWM_run-01_electrodes.json?versionId=cYxOC5NUKjvXVuOM58cYkY9HrqnswvqY
    sub-09/ses-01/ieeg/sub-09_ses-01_task-verbalWM_run-01_electrodes.tsv:
      size: 6982
      sha256: "1ee0646a795fbfd6531e4abf57a40aa5987f322bfbf34a5b96a072e13c26a381"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-01/ieeg/sub-09_ses-01_task-verbalWM_run-01_electrodes.tsv?versionId=W6r72BKM__QdsJGL5jO3KzMU7FbszXwc
    sub-09/ses-01/ieeg/sub-09_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-01/ieeg/sub-09_ses-01_task-verbalWM_run-01_events.json?versionId=o7A6oo_IiPGbruBpMGkY_yiJSCsnnSBt
    sub-09/ses-01/ieeg/sub-09_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2348
      sha256: "c7738c9bb93d7428d5a5687888104cab561e1de5d0f35fdc834ef045f21c1e49"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-01/ieeg/sub-09_ses-01_task-verbalWM_run-01_events.tsv?versionId=e1u6qnPPElADu68zBN5PXDXd0s1OkBx6
    sub-09/ses-01/ieeg/sub-09_ses-01_task-verbalWM_run-01_ieeg.edf:
      size: 98320640
      sha256: "ebf5025bf0095303539c79a8bbe8251457e1025fb81c6e4de4fe9477ff11859a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-01/ieeg/sub-09_ses-01_task-verbalWM_run-01_ieeg.edf?versionId=dPU0cgAYyxp.RGAoA6YGDBBdqFj6D9GU
    sub-09/ses-01/ieeg/sub-09_ses-01_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-01/ieeg/sub-09_ses-01_task-verbalWM_run-01_ieeg.json?versionId=hd.kRrwu5vHgMv4p389UBL5bGhRhDJf6
    sub-09/ses-01/sub-09_ses-01_scans.tsv:
      size: 87
      sha256: "acd1f750a248b7271ecc637e3b05f7b021f5f719621ecfe1cf0d5fa877d3d73e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-01/sub-09_ses-01_scans.tsv?versionId=Ocko0YInXKiEaJ1nwYo8HL7KVxT3hmNh
    sub-09/ses-02/eeg/sub-09_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 259
      sha256: "93144eee02da14260cd98afb1fa295b77497dc559337e47e62d92b57260e9999"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-02/eeg/sub-09_ses-02_task-verbalWM_run-01_channels.tsv?versionId=ePGLTK0z0cCyClifOW8WnKQzCTUH9vzI
    sub-09/ses-02/eeg/sub-09_ses-02_task-verbalWM_run-01_eeg.edf:
      size: 1256704
      sha256: "f5b63b0442d73457f9fe4ad275695c7bec2315a96b60e92a3a4059e867fbe097"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-02/eeg/sub-09_ses-02_task-verbalWM_run-01_eeg.edf?versionId=hsayhBlyfQlNy30QsLRCqZ7OBqGG1_Wf
    sub-09/ses-02/eeg/sub-09_ses-02_task-verbalWM_run-01_eeg.json:
      size: 1375
      sha256: "ea63de7e0b8ceffffc0303eedbdb431bab26386459c33fbd83e1003074a33d9c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-02/eeg/sub-09_ses-02_task-verbalWM_run-01_eeg.json?versionId=fS_CeGGB5aWCWPheCtlqZL2PkuwtcJXR
    sub-09/ses-02/eeg/sub-09_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-02/eeg/sub-09_ses-02_task-verbalWM_run-01_events.json?versionId=_.IQOhH7YmqgBc9hez5OnZSPAkOPT.r8
    sub-09/ses-02/eeg/sub-09_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2248
      sha256: "396499a9516fc3865a1623a02bad79816897b45795def2b7a911d77f1826eace"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-02/eeg/sub-09_ses-02_task-verbalWM_run-01_events.tsv?versionId=PGi4zZSMZoZWNFfywyQQFYN0BuxlVr7r
    sub-09/ses-02/ieeg/sub-09_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "72fa628ce1c349f827d11b08d0b82cf40ab5d32d53e5e16e929ba2e5d3d42199"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-02/ieeg/sub-09_ses-02_task-verbalWM_run-01_channels.tsv?versionId=vzZQEHkNq5NRGbRXxhSJKui9tLowp6Qs
    sub-09/ses-02/ieeg/sub-09_ses-02_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-02/ieeg/sub-09_ses-02_task-verbalWM_run-01_electrodes.json?versionId=84LQomiZAhIdCywlk4S.c3kERlJjP2xx
    sub-09/ses-02/ieeg/sub-09_ses-02_task-verbalWM_run-01_electrodes.tsv:
      size: 6982
      sha256: "1ee0646a795fbfd6531e4abf57a40aa5987f322bfbf34a5b96a072e13c26a381"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-02/ieeg/sub-09_ses-02_task-verbalWM_run-01_electrodes.tsv?versionId=P.CwSUXcRJskG3jpIw2gZtn1HT152SrE
    sub-09/ses-02/ieeg/sub-09_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-02/ieeg/sub-09_ses-02_task-verbalWM_run-01_events.json?versionId=TQPFcCAFnabPW51BwEvtwQr7hXszBTu6
    sub-09/ses-02/ieeg/sub-09_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2394
      sha256: "f2f9a43d791509a4bf3d1bd8ebac794a7b8ebdd432a6d3b69e27aa0555fca6c7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-02/ieeg/sub-09_ses-02_task-verbalWM_run-01_events.tsv?versionId=WtNJA4M41FYlO_NnHBVKwogDtkRyQqir
    sub-09/ses-02/ieeg/sub-09_ses-02_task-verbalWM_run-01_ieeg.edf:
      size: 100368640
      sha256: "0d1df922c38e97acfce52504db11a4ab7d2682799e3035bf787372a017a8d372"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-02/ieeg/sub-09_ses-02_task-verbalWM_run-01_ieeg.edf?versionId=JOIbx1dFkPIKkf.hcDfpkea4TxIEmeqS
    sub-09/ses-02/ieeg/sub-09_ses-02_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "7dc9cdb6c3c9ff1636b48b8b58cf1cf16a3f4200fa819773ca4940fc9663f2de"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-02/ieeg/sub-09_ses-02_task-verbalWM_run-01_ieeg.json?versionId=uX_LBtEVBw.m9su8LZp9tP3rZGVL1kPG
    sub-09/ses-02/sub-09_ses-02_scans.tsv:
      size: 87
      sha256: "4854c5722cf4ccb4b5099286a39ec77e55e9b57397444b4ea00bbd9905672c63"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/ses-02/sub-09_ses-02_scans.tsv?versionId=wJgQAKL8qlQKe.iqLniNcyAyn1shgUKX
    sub-09/sub-09_sessions.tsv:
      size: 77
      sha256: "bfd138844a9e45daf944c4bfd174e81a83d488cfa8f6fa38cc7d8027b1533cde"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-09/sub-09_sessions.tsv?versionId=Ikkcisc4fJextafYp_pKQwqI3mSYL97g
    sub-10/ses-01/eeg/sub-10_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 659
      sha256: "83667b2f1a5ab96b4370777caa8f2948e3bea4cf7925deb4329f9a4ee1358079"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-01/eeg/sub-10_ses-01_task-verbalWM_run-01_channels.tsv?versionId=_jdbj.HCugTcm80kuZOI4b_cNY01eKco
    sub-10/ses-01/eeg/sub-10_ses-01_task-verbalWM_run-01_eeg.edf:
      size: 25030144
      sha256: "d739ba97fcf470a8a1f13dfe6c2a483724dbf7ebeda59e56f9d06f0c4c2189ea"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-01/eeg/sub-10_ses-01_task-verbalWM_run-01_eeg.edf?versionId=DIxYxEUh.tqWGwIEb.DNmkMooVbgvuTz
    sub-10/ses-01/eeg/sub-10_ses-01_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "33402c3a0eac954a98d6db8f12c607f31763abe9d1fdfcd7f01873232ff7efa6"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-01/eeg/sub-10_ses-01_task-verbalWM_run-01_eeg.json?versionId=g0B.Iw.FhvrROioCjQf0ShJzTPre4dxH
    sub-10/ses-01/eeg/sub-10_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-01/eeg/sub-10_ses-01_task-verbalWM_run-01_events.json?versionId=x34KF.4TqJDUeNfNPmn6ces0D8J7kJA9
    sub-10/ses-01/eeg/sub-10_ses-01_task-verbalWM_run-01_events.tsv:
      size: 1959
      sha256: "65a11651037415b467af2263f86a9261ca96b7f331e7ad982cf24548465c26fa"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-01/eeg/sub-10_ses-01_task-verbalWM_run-01_events.tsv?versionId=N3g5rKVGhdxhDqhG6IHL6KEYs8HnE5CH
    sub-10/ses-01/ieeg/sub-10_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 2523
      sha256: "d2cc9f2e32c2d723a19ff35f8d7b56f16ae4ae7d592bfe7bfbfc9a7dacbe4a61"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-01/ieeg/sub-10_ses-01_task-verbalWM_run-01_channels.tsv?versionId=Jb83HrM.B5nsELVrHADzpeD0T2prEtys
    sub-10/ses-01/ieeg/sub-10_ses-01_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-01/ieeg/sub-10_ses-01_task-verbalWM_run-01_electrodes.json?versionId=aQ1AFBVFjmeyyhPNHURL9IcehR3vwcmL
    sub-10/ses-01/ieeg/sub-10_ses-01_task-verbalWM_run-01_electrodes.tsv:
      size: 8359
      sha256: "093ef44c095c65d982fa3908101ffb7cc95bfc12c0f10422be21b18b6ccaf5ab"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-01/ieeg/sub-10_ses-01_task-verbalWM_run-01_electrodes.tsv?versionId=Feinwq3K54tLG7OCulsa9.Zv5A35ExIc
    sub-10/ses-01/ieeg/sub-10_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-01/ieeg/sub-10_ses-01_task-verbalWM_run-01_events.json?versionId=YuSLuJfy_2egygo1R9BAfxD9dyo9v51w
    sub-10/ses-01/ieeg/sub-10_ses-01_task-verbalWM_run-01_events.tsv:
      size: 1959
      sha256: "65a11651037415b467af2263f86a9261ca96b7f331e7ad982cf24548465c26fa"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-01/ieeg/sub-10_ses-01_task-verbalWM_run-01_events.tsv?versionId=53wq3nY6gvu2ZEnxT7jvxTMNJWy3gtZe
    sub-10/ses-01/ieeg/sub-10_ses-01_task-verbalWM_run-01_ieeg.edf:
      size: 87060736
      sha256: "7f344b4bbcab58f93b403408807c5b72f4c1dfc57a3031de9ce6a8688875b760"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-01/ieeg/sub-10_ses-01_task-verbalWM_run-01_ieeg.edf?versionId=p1Kooyi3snv.ueSJ1oLL.hijPt5uQ80j
    sub-10/ses-01/ieeg/sub-10_ses-01_task-verbalWM_run-01_ieeg.json:
      size: 1367
      sha256: "784b96a8b97e3ba3b8ebed906bbe04cd9df5aefe474c498217b46a0a4a18a88b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-01/ieeg/sub-10_ses-01_task-verbalWM_run-01_ieeg.json?versionId=xi61iR2RlaOpsWTH9tzIQ5uKwql_iwHk
    sub-10/ses-01/sub-10_ses-01_scans.tsv:
      size: 87
      sha256: "d6818a71da74a12e9e77f1111fa52660efc5698fca8093a55316acbe5fbaab6e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-01/sub-10_ses-01_scans.tsv?versionId=KVpn39cHzpUIH8YaofQR7xfz26Rga1NE
    sub-10/ses-02/eeg/sub-10_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 659
      sha256: "83667b2f1a5ab96b4370777caa8f2948e3bea4cf7925deb4329f9a4ee1358079"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-02/eeg/sub-10_ses-02_task-verbalWM_run-01_channels.tsv?versionId=Cv8Cevxs5xIUK2bx8nWXj.CAE6UZkkbR
    sub-10/ses-02/eeg/sub-10_ses-02_task-verbalWM_run-01_eeg.edf:
      size: 31654144
      sha256: "5c3e342e6d48c37c9908e18321574b247f96677b2bf8d9a70c587e99be730e89"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-02/eeg/sub-10_ses-02_task-verbalWM_run-01_eeg.edf?versionId=mj8kd3fjlCtTFm_zNrkbSCCc5uhblFfN
    sub-10/ses-02/eeg/sub-10_ses-02_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "33402c3a0eac954a98d6db8f12c607f31763abe9d1fdfcd7f01873232ff7efa6"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-02/eeg/sub-10_ses-02_task-verbalWM_run-01_eeg.json?versionId=eMuFYrzXqOi30TUvprWOrE..0tIsFHW9
    sub-10/ses-02/eeg/sub-10_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-02/eeg/sub-10_ses-02_task-verbalWM_run-01_events.json?versionId=sJPe869h0MVRkChST5Y2QRPo_HQuBrZG
    sub-10/ses-02/eeg/sub-10_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2490
      sha256: "5e012b1ea86b9aa5087ba311f449172a1390890f0b02e23f1f27f14f7d2f0832"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-02/eeg/sub-10_ses-02_task-verbalWM_run-01_events.tsv?versionId=fArX04.MPuKY8Y2PcvWsEGZKdq.SnGt2
    sub-10/ses-02/ieeg/sub-10_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 2523
      sha256: "d2cc9f2e32c2d723a19ff35f8d7b56f16ae4ae7d592bfe7bfbfc9a7dacbe4a61"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-02/ieeg/sub-10_ses-02_task-verbalWM_run-01_channels.tsv?versionId=Q_cWGpHQqq40KUoc6u.VtR.hWm6Gawhk
    sub-10/ses-02/ieeg/sub-10_ses-02_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-02/ieeg/sub-10_ses-02_task-verbalWM_run-01_electrodes.json?versionId=CrBqPM9Zbxc0aYyRLIkxX6EKMVCI82FL
    sub-10/ses-02/ieeg/sub-10_ses-02_task-verbalWM_run-01_electrodes.tsv:
      size: 8359
      sha256: "093ef44c095c65d982fa3908101ffb7cc95bfc12c0f10422be21b18b6ccaf5ab"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-02/ieeg/sub-10_ses-02_task-verbalWM_run-01_electrodes.tsv?versionId=eYSogavtV.20QuiRf8HjGyDD4ZBCYVLB
    sub-10/ses-02/ieeg/sub-10_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-02/ieeg/sub-10_ses-02_task-verbalWM_run-01_events.json?versionId=cUeXyN92YnnaH2r5SD8A5QhBwzdHzNQ9
    sub-10/ses-02/ieeg/sub-10_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2490
      sha256: "5e012b1ea86b9aa5087ba311f449172a1390890f0b02e23f1f27f14f7d2f0832"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-02/ieeg/sub-10_ses-02_task-verbalWM_run-01_events.tsv?versionId=gOsMlMdJWWMFDcWkuWto51ZJ1wws9lfP
    sub-10/ses-02/ieeg/sub-10_ses-02_task-verbalWM_run-01_ieeg.edf:
      size: 110100736
      sha256: "c37802c2552d666eca8189a756f9fc6b8a6778c072db5065396f9f67240e0976"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-02/ieeg/sub-10_ses-02_task-verbalWM_run-01_ieeg.edf?versionId=YKb9UXIDN3Y182qRwshzmRWKQdmIPuDv
    sub-10/ses-02/ieeg/sub-10_ses-02_task-verbalWM_run-01_ieeg.json:
      size: 1367
      sha256: "784b96a8b97e3ba3b8ebed906bbe04cd9df5aefe474c498217b46a0a4a18a88b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-02/ieeg/sub-10_ses-02_task-verbalWM_run-01_ieeg.json?versionId=4JFmqVn3ifY9MZQDkEIvjyhNj6KVqCND
    sub-10/ses-02/sub-10_ses-02_scans.tsv:
      size: 87
      sha256: "73c0377d29d3f062f43cff5552a39d585ee6a98a6f90134f88c5151133811d95"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/ses-02/sub-10_ses-02_scans.tsv?versionId=tv7hNNTT5MXNCkQKQQheVcb2fF1Ybu1k
    sub-10/sub-10_sessions.tsv:
      size: 77
      sha256: "1c0efaf363b9d238e486380d5c37f19e6fc8298009902d36b192cb9499bad3be"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-10/sub-10_sessions.tsv?versionId=VgELQtJBec6064jBMD3tazAD3rjZPHCi
    sub-11/ses-01/eeg/sub-11_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 607
      sha256: "931308e0b2f31d36d4a88efd7ff502f79f5bcbe3a192a77b9f0382a7cb7e5cf0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-01/eeg/sub-11_ses-01_task-verbalWM_run-01_channels.tsv?versionId=GbLzm6QxeZD.GzS4vyE7csB57jDbwBu6
    sub-11/ses-01/eeg/sub-11_ses-01_task-verbalWM_run-01_eeg.edf:
      size: 67205632
      sha256: "cc708fca3913033e806ad1aac0cf01cbf7611b1932e4cd75baa202f4fce0610a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-01/eeg/sub-11_ses-01_task-verbalWM_run-01_eeg.edf?versionId=z.GSVGJtH9FZQPSclEtVO2tsX6xQCgY1
    sub-11/ses-01/eeg/sub-11_ses-01_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "02978babbbe14cb0d6dcf0c0b44e4917a46a4a3612252ac72e4e23fc6cee0f95"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-01/eeg/sub-11_ses-01_task-verbalWM_run-01_eeg.json?versionId=v5pM0uZyXB_6OUKqUsNI6pXwrZ_OgRtY
    sub-11/ses-01/eeg/sub-11_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-01/eeg/sub-11_ses-01_task-verbalWM_run-01_events.json?versionId=C5xuQLvzeqA_qpXOu2bEh8Qf1.hdoJbh
    sub-11/ses-01/eeg/sub-11_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2658
      sha256: "112b5757f92ce7d335d08d64ad322cf145dc3f703bb44715dfc204a0ee8ac6e1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-01/eeg/sub-11_ses-01_task-verbalWM_run-01_events.tsv?versionId=bb4UQBY5dIf2LZ8zTJnwbM0AViP_y3dF
    sub-11/ses-01/ieeg/sub-11_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 1151
      sha256: "dcdf86aac2766178d0f182bc72db9eccd0bafbd925a5832fa5f844aa7527dc5a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-01/ieeg/sub-11_ses-01_task-verbalWM_run-01_channels.tsv?versionId=0GzsDnFfAODplowSrbkM_yb7JM3jZ.C.
    sub-11/ses-01/ieeg/sub-11_ses-01_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-01/ieeg/sub-11_ses-01_task-verbalWM_run-01_electrodes.json?versionId=FvJZ_9D5WB9ivQz4ZeoEhxkeql5lluki
    sub-11/ses-01/ieeg/sub-11_ses-01_task-verbalWM_run-01_electrodes.tsv:
      size: 3468
      sha256: "70984a922c854fad50379b132c9838e1b89b690859d4c6a488b7355fe594f1da"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-01/ieeg/sub-11_ses-01_task-verbalWM_run-01_electrodes.tsv?versionId=FMUJle1jQpv5xWQY74qrfowd5Cb2uInT
    sub-11/ses-01/ieeg/sub-11_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-01/ieeg/sub-11_ses-01_task-verbalWM_run-01_events.json?versionId=42HovIIVW_oG5JffjjSHMILlTyPr9LXL
    sub-11/ses-01/ieeg/sub-11_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2658
      sha256: "112b5757f92ce7d335d08d64ad322cf145dc3f703bb44715dfc204a0ee8ac6e1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-01/ieeg/sub-11_ses-01_task-verbalWM_run-01_events.tsv?versionId=B1OfpL.RtGSYe77pP7Ad0Db1zKIys2nB
    sub-11/ses-01/ieeg/sub-11_ses-01_task-verbalWM_run-01_ieeg.edf:
      size: 115209472
      sha256: "b75e516368acb65819dd4d1a56b07c1c1ef25c96ceb2a32a8c97e48bed638aee"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-01/ieeg/sub-11_ses-01_task-verbalWM_run-01_ieeg.edf?versionId=xi1jXK7gOGvFSvvGRC_uKUufCNCZ53f7
    sub-11/ses-01/ieeg/sub-11_ses-01_task-verbalWM_run-01_ieeg.json:
      size: 1367
      sha256: "ff03a4908e882a323b880c755650f5ba17520f864856347b7c05dc2f697ac21d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-01/ieeg/sub-11_ses-01_task-verbalWM_run-01_ieeg.json?versionId=mobbUbw1bsGAUPr56h8FuqPHXTlHJIoP
    sub-11/ses-01/sub-11_ses-01_scans.tsv:
      size: 87
      sha256: "933af37c76ed03532d1cb9a19795d9a32bbea270b0e57180666f80d658ed0fa9"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-01/sub-11_ses-01_scans.tsv?versionId=JzRiBkAF51h3CWRIykQsIOqyzxV5b98q
    sub-11/ses-02/eeg/sub-11_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 607
      sha256: "931308e0b2f31d36d4a88efd7ff502f79f5bcbe3a192a77b9f0382a7cb7e5cf0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-02/eeg/sub-11_ses-02_task-verbalWM_run-01_channels.tsv?versionId=7TnQ3lEPWW1O9IYtjIYof91B4mYFV0CY
    sub-11/ses-02/eeg/sub-11_ses-02_task-verbalWM_run-01_eeg.edf:
      size: 67205632
      sha256: "41576831f6dcd865d6b6807db3cea90e7b4ad4d81e906af1ae692dcc1be56a1d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-02/eeg/sub-11_ses-02_task-verbalWM_run-01_eeg.edf?versionId=aH7DqIx_9RzcPBj5G9TbEspEfYhzvhDA
    sub-11/ses-02/eeg/sub-11_ses-02_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "02978babbbe14cb0d6dcf0c0b44e4917a46a4a3612252ac72e4e23fc6cee0f95"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-02/eeg/sub-11_ses-02_task-verbalWM_run-01_eeg.json?versionId=vJ_i6rKsBKRoO_RpdTtsNqdmij8fShml
    sub-11/ses-02/eeg/sub-11_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-02/eeg/sub-11_ses-02_task-verbalWM_run-01_events.json?versionId=5KJdKcTW4fVf9TZhh04StuYm_eX_wKu1
    sub-11/ses-02/eeg/sub-11_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2626
      sha256: "47b24e51a9e9443ea1efe6119a8fc7f0b98cb87e04909f9fc6d25c95106a3e1e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-02/eeg/sub-11_ses-02_task-verbalWM_run-01_events.tsv?versionId=XfnGd5ENSBm4h3l8naVHpUbX39gQBpxC
    sub-11/ses-02/ieeg/sub-11_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 1151
      sha256: "dcdf86aac2766178d0f182bc72db9eccd0bafbd925a5832fa5f844aa7527dc5a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-02/ieeg/sub-11_ses-02_task-verbalWM_run-01_channels.tsv?versionId=zTv3kRxawGoCxx9RAZN1juMTeKOdsAzP
    sub-11/ses-02/ieeg/sub-11_ses-02_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-02/ieeg/sub-11_ses-02_task-verbalWM_run-01_electrodes.json?versionId=DuuR4nwf6DBpqM9mhqOpjdMzAXuROrtO
    sub-11/ses-02/ieeg/sub-11_ses-02_task-verbalWM_run-01_electrodes.tsv:
      size: 3468
      sha256: "70984a922c854fad50379b132c9838e1b89b690859d4c6a488b7355fe594f1da"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-02/ieeg/sub-11_ses-02_task-verbalWM_run-01_electrodes.tsv?versionId=cQ4JDczBP97cABkApth39nSfs0DbtjVw
    sub-11/ses-02/ieeg/sub-11_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-02/ieeg/sub-11_ses-02_task-verbalWM_run-01_events.json?versionId=AuqGwzuEyeyXRgXJIK1B8L3KHHzvemlh
    sub-11/ses-02/ieeg/sub-11_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2626
      sha256: "47b24e51a9e9443ea1efe6119a8fc7f0b98cb87e04909f9fc6d25c95106a3e1e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-02/ieeg/sub-11_ses-02_task-verbalWM_run-01_events.tsv?versionId=AdjQUr4Yn9JzfsUC24jqknbLUnsuBaDO
    sub-11/ses-02/ieeg/sub-11_ses-02_task-verbalWM_run-01_ieeg.edf:
      size: 115209472
      sha256: "d45d9cefa94b06a94c0de25523bae5117179b253d553d63a21699ac07bfc8b0b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-02/ieeg/sub-11_ses-02_task-verbalWM_run-01_ieeg.edf?versionId=Cbaq2cIAmUopp98rZo4FvlH9zWA9wKkt
    sub-11/ses-02/ieeg/sub-11_ses-02_task-verbalWM_run-01_ieeg.json:
      size: 1367
      sha256: "ff03a4908e882a323b880c755650f5ba17520f864856347b7c05dc2f697ac21d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-02/ieeg/sub-11_ses-02_task-verbalWM_run-01_ieeg.json?versionId=JVc6ClaL6vXYxF3EovXO.icPEm3Rupog
    sub-11/ses-02/sub-11_ses-02_scans.tsv:
      size: 87
      sha256: "8aabf84dc56bee05b4f7c902013c3d6ce77cf2ff73f4468e69b28220b4ee61cb"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-02/sub-11_ses-02_scans.tsv?versionId=PXk.aRKYvhcR4xtPA7cyptATpP5iw6lZ
    sub-11/ses-03/eeg/sub-11_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 607
      sha256: "931308e0b2f31d36d4a88efd7ff502f79f5bcbe3a192a77b9f0382a7cb7e5cf0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-03/eeg/sub-11_ses-03_task-verbalWM_run-01_channels.tsv?versionId=5yi8kt4dFR.aZQAA1lXtD1BWAzXOmGb2
    sub-11/ses-03/eeg/sub-11_ses-03_task-verbalWM_run-01_eeg.edf:
      size: 67205632
      sha256: "a15d9f3a4dcaa8a174c66c2d9f3e08eaccf3628ddb64afefcb5faaaedd94b150"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-03/eeg/sub-11_ses-03_task-verbalWM_run-01_eeg.edf?versionId=UAnzFiUQUMATPDVOXBOD6yE3gr0O5nhD
    sub-11/ses-03/eeg/sub-11_ses-03_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "02978babbbe14cb0d6dcf0c0b44e4917a46a4a3612252ac72e4e23fc6cee0f95"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-03/eeg/sub-11_ses-03_task-verbalWM_run-01_eeg.json?versionId=PKicaaXaUEeejg7IMZ3017bPKnFh0PAw
    sub-11/ses-03/eeg/sub-11_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-03/eeg/sub-11_ses-03_task-verbalWM_run-01_events.json?versionId=YjNsme6OeGnVyN_dEED3_TcU_ZuZtVKp
    sub-11/ses-03/eeg/sub-11_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2640
      sha256: "73f0e0c60d963f0529587228e55a9a5ee4f4358726b326b85a92ab4599a5002a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-03/eeg/sub-11_ses-03_task-verbalWM_run-01_events.tsv?versionId=6KPVnRwrsZeneR8BJVpx7opjnGRzPs5W
    sub-11/ses-03/ieeg/sub-11_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 1151
      sha256: "dcdf86aac2766178d0f182bc72db9eccd0bafbd925a5832fa5f844aa7527dc5a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-03/ieeg/sub-11_ses-03_task-verbalWM_run-01_channels.tsv?versionId=YWlU6.b_ylhHJVscpos.1zyzZrTOGChN
    sub-11/ses-03/ieeg/sub-11_ses-03_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-03/ieeg/sub-11_ses-03_task-verbalWM_run-01_electrodes.json?versionId=t__H04IRYHyG.NPiBhspPY9JmUklUKdI
    sub-11/ses-03/ieeg/sub-11_ses-03_task-verbalWM_run-01_electrodes.tsv:
      size: 3468
      sha256: "70984a922c854fad50379b132c9838e1b89b690859d4c6a488b7355fe594f1da"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-03/ieeg/sub-11_ses-03_task-verbalWM_run-01_electrodes.tsv?versionId=79XizYrcTgVEggVEZC2S9WkPrjHwyLcB
    sub-11/ses-03/ieeg/sub-11_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-03/ieeg/sub-11_ses-03_task-verbalWM_run-01_events.json?versionId=l1_hO_ZWpuBuUCue.725XQCzFS6UTbuI
    sub-11/ses-03/ieeg/sub-11_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2640
      sha256: "73f0e0c60d963f0529587228e55a9a5ee4f4358726b326b85a92ab4599a5002a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-03/ieeg/sub-11_ses-03_task-verbalWM_run-01_events.tsv?versionId=Bc9f2p8t9PStNYA916EFrHCLxNgKnr8l
    sub-11/ses-03/ieeg/sub-11_ses-03_task-verbalWM_run-01_ieeg.edf:
      size: 115209472
      sha256: "482111ce279147a823087a0485c6a66001d3013a8e30650ef15882b2dd69e093"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-03/ieeg/sub-11_ses-03_task-verbalWM_run-01_ieeg.edf?versionId=M87oN_WvUwhzexRUfL4MZJghTgdr_bhL
    sub-11/ses-03/ieeg/sub-11_ses-03_task-verbalWM_run-01_ieeg.json:
      size: 1367
      sha256: "ff03a4908e882a323b880c755650f5ba17520f864856347b7c05dc2f697ac21d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-03/ieeg/sub-11_ses-03_task-verbalWM_run-01_ieeg.json?versionId=fNwkpSljctv713Cqt1dtoD.1mwZGOuBh
    sub-11/ses-03/sub-11_ses-03_scans.tsv:
      size: 87
      sha256: "d45231301c75ed941e522319b89c5e633ff1745f5a1cecdd776467b1576f1e22"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-03/sub-11_ses-03_scans.tsv?versionId=ysC8Yfoe4pbClozpxakY1hitjMczQ4Sx
    sub-11/ses-04/eeg/sub-11_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 607
      sha256: "931308e0b2f31d36d4a88efd7ff502f79f5bcbe3a192a77b9f0382a7cb7e5cf0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-04/eeg/sub-11_ses-04_task-verbalWM_run-01_channels.tsv?versionId=SsemsYx_b3ZTPeICNv1.rks2mzC.2i8z
    sub-11/ses-04/eeg/sub-11_ses-04_task-verbalWM_run-01_eeg.edf:
      size: 67205632
      sha256: "294c2c23561f78ba20d3137fe74a948d157a023925455ff6909e4200c4ab5c20"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-04/eeg/sub-11_ses-04_task-verbalWM_run-01_eeg.edf?versionId=QAYEWXJLux9F429qrcsl0M8f77Ejn2Ll
    sub-11/ses-04/eeg/sub-11_ses-04_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "02978babbbe14cb0d6dcf0c0b44e4917a46a4a3612252ac72e4e23fc6cee0f95"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-04/eeg/sub-11_ses-04_task-verbalWM_run-01_eeg.json?versionId=dXQufDis8yxMBXi8Ack_efajSgv7xCy_
    sub-11/ses-04/eeg/sub-11_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-04/eeg/sub-11_ses-04_task-verbalWM_run-01_events.json?versionId=9RQGW1dlFJ9vvWFBil4vywsAcxOXguvp
    sub-11/ses-04/eeg/sub-11_ses-04_task-verbalWM_run-01_events.tsv:
      size: 2637
      sha256: "230b5595fa9480f51a4c6559d3fa7d7074ce7ae15f2995c1f6a2eaddd8b1d238"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-04/eeg/sub-11_ses-04_task-verbalWM_run-01_events.tsv?versionId=v69u5cno5cPTrJcK2CLbmsvfes9f4KRF
    sub-11/ses-04/ieeg/sub-11_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 1151
      sha256: "dcdf86aac2766178d0f182bc72db9eccd0bafbd925a5832fa5f844aa7527dc5a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-04/ieeg/sub-11_ses-04_task-verbalWM_run-01_channels.tsv?versionId=4Nqcy6yihY_SldvrJkbipDyZBAOewJcW
    sub-11/ses-04/ieeg/sub-11_ses-04_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-04/ieeg/sub-11_ses-04_task-verbalWM_run-01_electrodes.json?versionId=7rVV7Zsd_eIAQ4Y1N4_BWh9bfGh7YEFR
    sub-11/ses-04/ieeg/sub-11_ses-04_task-verbalWM_run-01_electrodes.tsv:
      size: 3468
      sha256: "70984a922c854fad50379b132c9838e1b89b690859d4c6a488b7355fe594f1da"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-04/ieeg/sub-11_ses-04_task-verbalWM_run-01_electrodes.tsv?versionId=FRhpVdtum66JmQ7u_tIPnQwXm1Nwnzzg
    sub-11/ses-04/ieeg/sub-11_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-04/ieeg/sub-11_ses-04_task-verbalWM_run-01_events.json?versionId=p_eMD8WNHeoN41xkL4YCDKQtTflT52wu
    sub-11/ses-04/ieeg/sub-11_ses-04_task-verbalWM_run-01_events.tsv:
      size: 2637
      sha256: "230b5595fa9480f51a4c6559d3fa7d7074ce7ae15f2995c1f6a2eaddd8b1d238"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-04/ieeg/sub-11_ses-04_task-verbalWM_run-01_events.tsv?versionId=NhUlSn3YcrWAgVP_dXs8YVvI_GN7NbWg
    sub-11/ses-04/ieeg/sub-11_ses-04_task-verbalWM_run-01_ieeg.edf:
      size: 115209472
      sha256: "8079f0add8ef85a0a1bba3665a287df3a6d9e1f7cd46f2eafe0e74b084527f8f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-04/ieeg/sub-11_ses-04_task-verbalWM_run-01_ieeg.edf?versionId=LSl1E7Iw_GGxh5o9a4wFDDyiSzB8pV3p
    sub-11/ses-04/ieeg/sub-11_ses-04_task-verbalWM_run-01_ieeg.json:
      size: 1367
      sha256: "ff03a4908e882a323b880c755650f5ba17520f864856347b7c05dc2f697ac21d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-04/ieeg/sub-11_ses-04_task-verbalWM_run-01_ieeg.json?versionId=4vBPKu8HSmZAwK0NsfTCGiGaS_.SWJvf
    sub-11/ses-04/sub-11_ses-04_scans.tsv:
      size: 87
      sha256: "994d34d08a4d7d33240b2e242882244f4a2f869ea7c91949d852a9c0672482ac"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-04/sub-11_ses-04_scans.tsv?versionId=9zeYN6lmKUwJnFz3KmN23zMkwsPpTjxb
    sub-11/ses-05/eeg/sub-11_ses-05_task-verbalWM_run-01_channels.tsv:
      size: 607
      sha256: "931308e0b2f31d36d4a88efd7ff502f79f5bcbe3a192a77b9f0382a7cb7e5cf0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-05/eeg/sub-11_ses-05_task-verbalWM_run-01_channels.tsv?versionId=LxtyPsOtLYdymOfzyBIaa2KqqtZIoNKp
    sub-11/ses-05/eeg/sub-11_ses-05_task-verbalWM_run-01_eeg.edf:
      size: 67205632
      sha256: "1ee82eaa7d1d7cd4cec3f4b5f87f64fa593dd4b595fec3f618ef10989c40b367"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-05/eeg/sub-11_ses-05_task-verbalWM_run-01_eeg.edf?versionId=ZABOY.hPfpKt.tXM34CCTiSXQXT71BOY
    sub-11/ses-05/eeg/sub-11_ses-05_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "02978babbbe14cb0d6dcf0c0b44e4917a46a4a3612252ac72e4e23fc6cee0f95"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-05/eeg/sub-11_ses-05_task-verbalWM_run-01_eeg.json?versionId=weswTKeqj8lry6Z3bNbO8ww7XhWl72QR
    sub-11/ses-05/eeg/sub-11_ses-05_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-05/eeg/sub-11_ses-05_task-verbalWM_run-01_events.json?versionId=omkt1S7jadap3UJxeNzfBtSn70BGcm7i
    sub-11/ses-05/eeg/sub-11_ses-05_task-verbalWM_run-01_events.tsv:
      size: 2634
      sha256: "918be57b957964da9ed2edea80b3809cf00de9439e98113df67444e4086b5e0a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-05/eeg/sub-11_ses-05_task-verbalWM_run-01_events.tsv?versionId=dIeIuSHvopS18gbnJkRaq0UH2bgGb7XK
    sub-11/ses-05/ieeg/sub-11_ses-05_task-verbalWM_run-01_channels.tsv:
      size: 1151
      sha256: "dcdf86aac2766178d0f182bc72db9eccd0bafbd925a5832fa5f844aa7527dc5a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-05/ieeg/sub-11_ses-05_task-verbalWM_run-01_channels.tsv?versionId=Mqi9Yf931kB8J0jMRklp0qAQT5WHF6c2
    sub-11/ses-05/ieeg/sub-11_ses-05_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-05/ieeg/sub-11_ses-05_task-verbalWM_run-01_electrodes.json?versionId=8rv_xFznFb4LCqSLHz59eYEOblKeJU8K
    sub-11/ses-05/ieeg/sub-11_ses-05_task-verbalWM_run-01_electrodes.tsv:
      size: 3468
      sha256: "70984a922c854fad50379b132c9838e1b89b690859d4c6a488b7355fe594f1da"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-05/ieeg/sub-11_ses-05_task-verbalWM_run-01_electrodes.tsv?versionId=.ZMTRDDukYAZBYIRjmulc.dkdOp8Wzze
    sub-11/ses-05/ieeg/sub-11_ses-05_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-05/ieeg/sub-11_ses-05_task-verbalWM_run-01_events.json?versionId=Z3AYHYtgerJAqruJfwVEYoUeNQo.AAre
    sub-11/ses-05/ieeg/sub-11_ses-05_task-verbalWM_run-01_events.tsv:
      size: 2634
      sha256: "918be57b957964da9ed2edea80b3809cf00de9439e98113df67444e4086b5e0a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-05/ieeg/sub-11_ses-05_task-verbalWM_run-01_events.tsv?versionId=ZZ5xfict5NHU0L7Nt7pZegmcq3rAMNr2
    sub-11/ses-05/ieeg/sub-11_ses-05_task-verbalWM_run-01_ieeg.edf:
      size: 115209472
      sha256: "fb24bc2fe0abea8431eb91143d6224c60453d34b5b7189888a08f677e28935fa"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-05/ieeg/sub-11_ses-05_task-verbalWM_run-01_ieeg.edf?versionId=5AOaLje6I7gSnYPKNyZBL82iDxiNiWaG
    sub-11/ses-05/ieeg/sub-11_ses-05_task-verbalWM_run-01_ieeg.json:
      size: 1367
      sha256: "ff03a4908e882a323b880c755650f5ba17520f864856347b7c05dc2f697ac21d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-05/ieeg/sub-11_ses-05_task-verbalWM_run-01_ieeg.json?versionId=.VIr8jj0KtQ_GQzMruJ_iaI2ZSqjM96.
    sub-11/ses-05/sub-11_ses-05_scans.tsv:
      size: 87
      sha256: "dd39066c7737a430ed8cb9c138e0c8950c62b599ebc8ad0e6d379edb9293b930"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-05/sub-11_ses-05_scans.tsv?versionId=2.EVSNnv4PqLQpjZNPRh4435nyR3r1DG
    sub-11/ses-06/eeg/sub-11_ses-06_task-verbalWM_run-01_channels.tsv:
      size: 607
      sha256: "931308e0b2f31d36d4a88efd7ff502f79f5bcbe3a192a77b9f0382a7cb7e5cf0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-06/eeg/sub-11_ses-06_task-verbalWM_run-01_channels.tsv?versionId=_HbU4lFVFU6qtbuSAuIlooyz.QFm_kEP
    sub-11/ses-06/eeg/sub-11_ses-06_task-verbalWM_run-01_eeg.edf:
      size: 67205632
      sha256: "7fa1a97d146a514db14492a6a187dd2dfa929ef92e12d0b1aa026c2efbbc022c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-06/eeg/sub-11_ses-06_task-verbalWM_run-01_eeg.edf?versionId=WuZ2XVDr4cS8.eFL81jABijSgQT9ftwU
    sub-11/ses-06/eeg/sub-11_ses-06_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "02978babbbe14cb0d6dcf0c0b44e4917a46a4a3612252ac72e4e23fc6cee0f95"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-06/eeg/sub-11_ses-06_task-verbalWM_run-01_eeg.json?versionId=3MtgTSOvCxxIq7.smLXp5M6HmE_Is1o.
    sub-11/ses-06/eeg/sub-11_ses-06_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-06/eeg/sub-11_ses-06_task-verbalWM_run-01_events.json?versionId=zKz2GgJXVIjBoDXHEuSm9F9TSIhnbcgA
    sub-11/ses-06/eeg/sub-11_ses-06_task-verbalWM_run-01_events.tsv:
      size: 2638
      sha256: "2880298d7d5b3b543e94175bf2da50fe0433fc7e0c5b7d72670ac47462d8754a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-06/eeg/sub-11_ses-06_task-verbalWM_run-01_events.tsv?versionId=zIyuldN_d8naOzF6W3SZWkiKrmyvjfep
    sub-11/ses-06/ieeg/sub-11_ses-06_task-verbalWM_run-01_channels.tsv:
      size: 1151
      sha256: "dcdf86aac2766178d0f182bc72db9eccd0bafbd925a5832fa5f844aa7527dc5a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-06/ieeg/sub-11_ses-06_task-verbalWM_run-01_channels.tsv?versionId=zkTHaWrE9ZH7O_doD4s6VFYINFqFcDTw
    sub-11/ses-06/ieeg/sub-11_ses-06_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-06/ieeg/sub-11_ses-06_task-verbalWM_run-01_electrodes.json?versionId=_OWdkogalWAmWD2DtcZEMxQ9.31KOaXB
    sub-11/ses-06/ieeg/sub-11_ses-06_task-verbalWM_run-01_electrodes.tsv:
      size: 3468
      sha256: "70984a922c854fad50379b132c9838e1b89b690859d4c6a488b7355fe594f1da"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-06/ieeg/sub-11_ses-06_task-verbalWM_run-01_electrodes.tsv?versionId=jcAmtEh06EXzt8uYAGQqeSAOF5dBu4vR
    sub-11/ses-06/ieeg/sub-11_ses-06_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-06/ieeg/sub-11_ses-06_task-verbalWM_run-01_events.json?versionId=STsNPriPuX1vPP3Cb17MOZOR5o1D0CD0
    sub-11/ses-06/ieeg/sub-11_ses-06_task-verbalWM_run-01_events.tsv:
      size: 2638
      sha256: "2880298d7d5b3b543e94175bf2da50fe0433fc7e0c5b7d72670ac47462d8754a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-06/ieeg/sub-11_ses-06_task-verbalWM_run-01_events.tsv?versionId=5qb.dw0nd.N0mTnBdwCt40GEiR11dOs3
    sub-11/ses-06/ieeg/sub-11_ses-06_task-verbalWM_run-01_ieeg.edf:
      size: 115209472
      sha256: "753c760cb58443fb6477289510be0e6e68823a5c27c2848dc2e229ab2699603d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-06/ieeg/sub-11_ses-06_task-verbalWM_run-01_ieeg.edf?versionId=Qh38o0VLqZGL6RHjKSldgEIbpMTUg1QG
    sub-11/ses-06/ieeg/sub-11_ses-06_task-verbalWM_run-01_ieeg.json:
      size: 1367
      sha256: "ff03a4908e882a323b880c755650f5ba17520f864856347b7c05dc2f697ac21d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-06/ieeg/sub-11_ses-06_task-verbalWM_run-01_ieeg.json?versionId=dzOUoC7htRX9v3EdCMw.majcepBygKg8
    sub-11/ses-06/sub-11_ses-06_scans.tsv:
      size: 87
      sha256: "65d39de77e6924d63cb503805d0dcdfd32d151a19c44f70189d636842f5fe053"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/ses-06/sub-11_ses-06_scans.tsv?versionId=_P8RLX8SFO2o9df5d7J_h1qQUCdMj9XQ
    sub-11/sub-11_sessions.tsv:
      size: 189
      sha256: "c1e10ecbe672879c399ff50228738d164212a46fb588557358b1402021012c61"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-11/sub-11_sessions.tsv?versionId=2tQqroio5KZ99uEpuj2H5n.nefhp8E_3
    sub-12/ses-01/eeg/sub-12_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 581
      sha256: "dc36e9a4a6c82917bdcea8ed23fafee5ceecc72492eccee54a5fb16ac89edcab"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-01/eeg/sub-12_ses-01_task-verbalWM_run-01_channels.tsv?versionId=G7xP4AiD_.j7nNFE5Jb.L_XZUISYMSR_
    sub-12/ses-01/eeg/sub-12_ses-01_task-verbalWM_run-01_eeg.edf:
      size: 64005376
      sha256: "9e793b14fece72f7e93a28e813a12d7c12538d8f3b8eeddd8003bfd45eca703d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-01/eeg/sub-12_ses-01_task-verbalWM_run-01_eeg.edf?versionId=IcnV.U5EAcvYgSYstVv9WFQYUMrwGc1z
    sub-12/ses-01/eeg/sub-12_ses-01_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "a16675dc96452dd012a38f9c7cbdd5a90b61aa8dfc326fb81333f66d75884099"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-01/eeg/sub-12_ses-01_task-verbalWM_run-01_eeg.json?versionId=RS5vNy7xKmwUeyD4oS7aPBPQi7YfD8z8
    sub-12/ses-01/eeg/sub-12_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-01/eeg/sub-12_ses-01_task-verbalWM_run-01_events.json?versionId=9Ai0_ISxlaGz8sy2DTFML39Ei3RkvXsx
    sub-12/ses-01/eeg/sub-12_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2658
      sha256: "f2b8cb41123d63eb45073c4a6ce07c2a34c160615d969504c8ea536cb9703edb"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-01/eeg/sub-12_ses-01_task-verbalWM_run-01_events.tsv?versionId=_zoHgLMbKwU.JRgduX97TDm5LIUyDgKV
    sub-12/ses-01/ieeg/sub-12_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 1425
      sha256: "43673670f31d9d8d066736441d05d2111801d609647b83ec296502a5e225712e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-01/ieeg/sub-12_ses-01_task-verbalWM_run-01_channels.tsv?versionId=bFZATJvXkFtFWACGsfhtJ_OYLxKWrltE
    sub-12/ses-01/ieeg/sub-12_ses-01_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-01/ieeg/sub-12_ses-01_task-verbalWM_run-01_electrodes.json?versionId=YUo4YO0u9l8ktOo7t_L0vOaGlFECTvJu
    sub-12/ses-01/ieeg/sub-12_ses-01_task-verbalWM_run-01_electrodes.tsv:
      size: 4337
      sha256: "e034867ebcbdbaa0893061329e7f5af636e150cd34cad6a0c35b9fb8cbc274d7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-01/ieeg/sub-12_ses-01_task-verbalWM_run-01_electrodes.tsv?versionId=0mqn1c1HiwlyCHQvZMnEZ9wf1GRTuJGb
    sub-12/ses-01/ieeg/sub-12_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-01/ieeg/sub-12_ses-01_task-verbalWM_run-01_events.json?versionId=E_G9LEUvCeSuRvh6TaYwN7KurEkynNnS
    sub-12/ses-01/ieeg/sub-12_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2658
      sha256: "f2b8cb41123d63eb45073c4a6ce07c2a34c160615d969504c8ea536cb9703edb"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-01/ieeg/sub-12_ses-01_task-verbalWM_run-01_events.tsv?versionId=6KpHoLLwrWP7E2VTwAXJqxMmW.AdqOLu
    sub-12/ses-01/ieeg/sub-12_ses-01_task-verbalWM_run-01_ieeg.edf:
      size: 147212032
      sha256: "80727a5f042e20ab175813dedf0f62dae5d7eceb12e07bf589760c7afcb0e5fb"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-01/ieeg/sub-12_ses-01_task-verbalWM_run-01_ieeg.edf?versionId=hOEAeqCM6asselDkwDwDjqR9R.khpdQS
    sub-12/ses-01/ieeg/sub-12_ses-01_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "ac4380cf240ebf429a0a3b2580f31fbf86d7af9cc1340df1bf5453c689841c35"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-01/ieeg/sub-12_ses-01_task-verbalWM_run-01_ieeg.json?versionId=4TQuzFWogWMXXPTpw6_483wrnm.iCZdC
    sub-12/ses-01/sub-12_ses-01_scans.tsv:
      size: 87
      sha256: "09e62a38b39827a46ae1cb51a917e45ecd26ca9fe5a6499e94abe93632f37616"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-01/sub-12_ses-01_scans.tsv?versionId=9zYEECh.chMFYJLwMGH56Ld.OhdqaPd.
    sub-12/ses-02/eeg/sub-12_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 581
      sha256: "dc36e9a4a6c82917bdcea8ed23fafee5ceecc72492eccee54a5fb16ac89edcab"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-02/eeg/sub-12_ses-02_task-verbalWM_run-01_channels.tsv?versionId=ibJ0e48xFoq4U8AYi8klNsqnuHjrnAcj
    sub-12/ses-02/eeg/sub-12_ses-02_task-verbalWM_run-01_eeg.edf:
      size: 64005376
      sha256: "f7e674b1ed7ec3c47540e496ebe86b2a236f8a24f8ae4a6b3b2b66a64a9c5a0d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-02/eeg/sub-12_ses-02_task-verbalWM_run-01_eeg.edf?versionId=twAwhvkANI9agCELLknniD3WtOx1PSt9
    sub-12/ses-02/eeg/sub-12_ses-02_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "a16675dc96452dd012a38f9c7cbdd5a90b61aa8dfc326fb81333f66d75884099"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-02/eeg/sub-12_ses-02_task-verbalWM_run-01_eeg.json?versionId=aXBkXyHmzNT7k5mmawNslIFV6xpIo9ZV
    sub-12/ses-02/eeg/sub-12_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-02/eeg/sub-12_ses-02_task-verbalWM_run-01_events.json?versionId=Yeq.5TU7y7smGzMofNYeqSRtQv89lm1B
    sub-12/ses-02/eeg/sub-12_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2634
      sha256: "f93d907dbfbb1ae15706f6f372691b8e04832dd75e22fbe6ce989b62b3940a14"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-02/eeg/sub-12_ses-02_task-verbalWM_run-01_events.tsv?versionId=h.6TUQ8v1r_hAazAXLuSmAmJ5AoB2wO2
    sub-12/ses-02/ieeg/sub-12_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 1425
      sha256: "43673670f31d9d8d066736441d05d2111801d609647b83ec296502a5e225712e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-02/ieeg/sub-12_ses-02_task-verbalWM_run-01_channels.tsv?versionId=tkIAcx7PZ5sbpDIist6O85bgrhtfqwso
    sub-12/ses-02/ieeg/sub-12_ses-02_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-02/ieeg/sub-12_ses-02_task-verbalWM_run-01_electrodes.json?versionId=wDrNkUgMOc5L3TEfpZ6VybSXu22eW1J5
    sub-12/ses-02/ieeg/sub-12_ses-02_task-verbalWM_run-01_electrodes.tsv:
      size: 4337
      sha256: "e034867ebcbdbaa0893061329e7f5af636e150cd34cad6a0c35b9fb8cbc274d7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-02/ieeg/sub-12_ses-02_task-verbalWM_run-01_electrodes.tsv?versionId=PhcKMCoxrDSMRH8oJk8XqTtkMj2UOA_Q
    sub-12/ses-02/ieeg/sub-12_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-02/ieeg/sub-12_ses-02_task-verbalWM_run-01_events.json?versionId=LiiLfOsbdwT2J_ktus0HqsZ7i9fbqmcs
    sub-12/ses-02/ieeg/sub-12_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2634
      sha256: "f93d907dbfbb1ae15706f6f372691b8e04832dd75e22fbe6ce989b62b3940a14"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-02/ieeg/sub-12_ses-02_task-verbalWM_run-01_events.tsv?versionId=WMHiy5cWAOpHapH5j.rrI3qJ6BKP8Pf_
    sub-12/ses-02/ieeg/sub-12_ses-02_task-verbalWM_run-01_ieeg.edf:
      size: 147212032
      sha256: "c503289e2f6e7f5acb2c2d97cdea9b6f0ac0fab6933ef30696d93e70aeee8002"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-02/ieeg/sub-12_ses-02_task-verbalWM_run-01_ieeg.edf?versionId=aJY3zKc7GxJRgA3WCvY0Nqpd8FCN8H5H
    sub-12/ses-02/ieeg/sub-12_ses-02_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "ac4380cf240ebf429a0a3b2580f31fbf86d7af9cc1340df1bf5453c689841c35"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-02/ieeg/sub-12_ses-02_task-verbalWM_run-01_ieeg.json?versionId=8KHRd273OZpS71IUwrTyOIyActubncir
    sub-12/ses-02/sub-12_ses-02_scans.tsv:
      size: 87
      sha256: "5e682455decf1c9dbdeb1489bfeb5ace7bff760791d4ea6f0352471176d2f0b4"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-02/sub-12_ses-02_scans.tsv?versionId=gR3Et4sJAqyhAXQTiibTrkKvhrJkdM8W
    sub-12/ses-03/eeg/sub-12_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 581
      sha256: "dc36e9a4a6c82917bdcea8ed23fafee5ceecc72492eccee54a5fb16ac89edcab"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-03/eeg/sub-12_ses-03_task-verbalWM_run-01_channels.tsv?versionId=Itx0zjBIK2T0_9qJlLCRBFDQOBSlui3j
    sub-12/ses-03/eeg/sub-12_ses-03_task-verbalWM_run-01_eeg.edf:
      size: 64005376
      sha256: "f5c9be74087a32b5b90d4cea200e4cb602d37687286193431d92fb75c46cec18"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-03/eeg/sub-12_ses-03_task-verbalWM_run-01_eeg.edf?versionId=h44XZseApUz02_BIioQO_jdQDEZuYXMX
    sub-12/ses-03/eeg/sub-12_ses-03_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "a16675dc96452dd012a38f9c7cbdd5a90b61aa8dfc326fb81333f66d75884099"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-03/eeg/sub-12_ses-03_task-verbalWM_run-01_eeg.json?versionId=38AUs5VK6U3HTHPcGSDmyaT9qFqf9i.l
    sub-12/ses-03/eeg/sub-12_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-03/eeg/sub-12_ses-03_task-verbalWM_run-01_events.json?versionId=N.EPWWtkKA4PsQcF21kzYNndyEeW5fkF
    sub-12/ses-03/eeg/sub-12_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2635
      sha256: "b29415f1cd241fe77c9e236c1890ac12b724119c05cea44515cab90b705f997e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-03/eeg/sub-12_ses-03_task-verbalWM_run-01_events.tsv?versionId=rEWGdCF9u9mjzfmCcbNnw5LRIOxJzS1z
    sub-12/ses-03/ieeg/sub-12_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 1425
      sha256: "43673670f31d9d8d066736441d05d2111801d609647b83ec296502a5e225712e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-03/ieeg/sub-12_ses-03_task-verbalWM_run-01_channels.tsv?versionId=9kzFFXWWEGFj.PojutDUHKOxoFKGNoTW
    sub-12/ses-03/ieeg/sub-12_ses-03_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-03/ieeg/sub-12_ses-03_task-verbalWM_run-01_electrodes.json?versionId=M_Eubj3Yr3Q8FCpwD6_R7OGUTkwZxXSI
    sub-12/ses-03/ieeg/sub-12_ses-03_task-verbalWM_run-01_electrodes.tsv:
      size: 4337
      sha256: "e034867ebcbdbaa0893061329e7f5af636e150cd34cad6a0c35b9fb8cbc274d7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-03/ieeg/sub-12_ses-03_task-verbalWM_run-01_electrodes.tsv?versionId=2oeKGCCQ7XvwhJjBpgHRAe.0Jl_8g6cP
    sub-12/ses-03/ieeg/sub-12_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-03/ieeg/sub-12_ses-03_task-verbalWM_run-01_events.json?versionId=GPFKRwT2u3OQjxjjb5qbv0cpd.QcjOPI
    sub-12/ses-03/ieeg/sub-12_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2635
      sha256: "b29415f1cd241fe77c9e236c1890ac12b724119c05cea44515cab90b705f997e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-03/ieeg/sub-12_ses-03_task-verbalWM_run-01_events.tsv?versionId=Yp6J7Zq.JobzrhktRJgJADbEM1YjK_gF
    sub-12/ses-03/ieeg/sub-12_ses-03_task-verbalWM_run-01_ieeg.edf:
      size: 147212032
      sha256: "3cb608b9564540a657e2354466b18e8c5a8daf59ea578e8e5aedbf196554b65e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-03/ieeg/sub-12_ses-03_task-verbalWM_run-01_ieeg.edf?versionId=gu_NgPwgGGwkRJA_cVZUD5df5iPXZKwL
    sub-12/ses-03/ieeg/sub-12_ses-03_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "ac4380cf240ebf429a0a3b2580f31fbf86d7af9cc1340df1bf5453c689841c35"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-03/ieeg/sub-12_ses-03_task-verbalWM_run-01_ieeg.json?versionId=A.EWG.3XC4F8dDCdKdiDR.4.PMB8efx9
    sub-12/ses-03/sub-12_ses-03_scans.tsv:
      size: 87
      sha256: "85d247c11b1bdc41cf0308ff15eb5df7f36d5d6640846d649efaa06cb12cbbda"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-03/sub-12_ses-03_scans.tsv?versionId=5s0qL6zEFuBSVHTu1EMuzzj3q8VfgU02
    sub-12/ses-04/eeg/sub-12_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 581
      sha256: "dc36e9a4a6c82917bdcea8ed23fafee5ceecc72492eccee54a5fb16ac89edcab"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-04/eeg/sub-12_ses-04_task-verbalWM_run-01_channels.tsv?versionId=XitIWc9CkK9Sn7A7iBH1rzUc72l1m76u
    sub-12/ses-04/eeg/sub-12_ses-04_task-verbalWM_run-01_eeg.edf:
      size: 64005376
      sha256: "6a9e0c3bfee472bcfb8c9129f70dfda89620ae2681f5699804a951fb537e3435"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-04/eeg/sub-12_ses-04_task-verbalWM_run-01_eeg.edf?versionId=MXKLTiVEbgTzhuowBQ0eVZDB4az3KnHq
    sub-12/ses-04/eeg/sub-12_ses-04_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "a16675dc96452dd012a38f9c7cbdd5a90b61aa8dfc326fb81333f66d75884099"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-04/eeg/sub-12_ses-04_task-verbalWM_run-01_eeg.json?versionId=HnLRJxH90TaDFee4YEuxKTqOFllOoUFG
    sub-12/ses-04/eeg/sub-12_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-04/eeg/sub-12_ses-04_task-verbalWM_run-01_events.json?versionId=4w_OGxU7irc5.4VMCidZVKNCF_lFOS97
    sub-12/ses-04/eeg/sub-12_ses-04_task-verbalWM_run-01_events.tsv:
      size: 2639
      sha256: "902891e0bc4863929c54f35bb835229b57debdc54e32c86be674c11b691ec2c3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-04/eeg/sub-12_ses-04_task-verbalWM_run-01_events.tsv?versionId=JuOZhz1RlSFZ9xwd.XYTLCvRPHUN136_
    sub-12/ses-04/ieeg/sub-12_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 1425
      sha256: "43673670f31d9d8d066736441d05d2111801d609647b83ec296502a5e225712e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-04/ieeg/sub-12_ses-04_task-verbalWM_run-01_channels.tsv?versionId=nov3goh1BiKA.JGQh.CbsuBdaG8TUgJ_
    sub-12/ses-04/ieeg/sub-12_ses-04_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-04/ieeg/sub-12_ses-04_task-verbalWM_run-01_electrodes.json?versionId=4oYdF.4oeZ9fhF4aWzQgkYLw7DmGrXDo
    sub-12/ses-04/ieeg/sub-12_ses-04_task-verbalWM_run-01_electrodes.tsv:
      size: 4337
      sha256: "e034867ebcbdbaa0893061329e7f5af636e150cd34cad6a0c35b9fb8cbc274d7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-04/ieeg/sub-12_ses-04_task-verbalWM_run-01_electrodes.tsv?versionId=AsyeU.SEB.2auM._MtoakOmt1lLiELrP
    sub-12/ses-04/ieeg/sub-12_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-04/ieeg/sub-12_ses-04_task-verbalWM_run-01_events.json?versionId=CQfbENUr3NdPA4VWJ3IllsQdjap0FgRA
    sub-12/ses-04/ieeg/sub-12_ses-04_task-verbalWM_run-01_events.tsv:
      size: 2639
      sha256: "902891e0bc4863929c54f35bb835229b57debdc54e32c86be674c11b691ec2c3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-04/ieeg/sub-12_ses-04_task-verbalWM_run-01_events.tsv?versionId=I_UBz6Sm.qokdOBjOgeKB2sl7YD0iIXI
    sub-12/ses-04/ieeg/sub-12_ses-04_task-verbalWM_run-01_ieeg.edf:
      size: 147212032
      sha256: "f35a710b3eef4c9014b7d7f78d71519e98f8b5ce3f7ef5a160d02a834b8297cd"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-04/ieeg/sub-12_ses-04_task-verbalWM_run-01_ieeg.edf?versionId=OC8xTtBE8rm1cgxCi.ZpWN7eNI2xpKje
    sub-12/ses-04/ieeg/sub-12_ses-04_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "ac4380cf240ebf429a0a3b2580f31fbf86d7af9cc1340df1bf5453c689841c35"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-04/ieeg/sub-12_ses-04_task-verbalWM_run-01_ieeg.json?versionId=u1_weCPrW5BpeSoK.SZDVsieiow4j5jl
    sub-12/ses-04/sub-12_ses-04_scans.tsv:
      size: 87
      sha256: "c448636759d241791f5c040b7cb2844dc08a343ec396166f630961f22a53eb83"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-04/sub-12_ses-04_scans.tsv?versionId=YUVZ2IywXeP6YttNTAakM7Iij_AK32aH
    sub-12/ses-05/eeg/sub-12_ses-05_task-verbalWM_run-01_channels.tsv:
      size: 581
      sha256: "dc36e9a4a6c82917bdcea8ed23fafee5ceecc72492eccee54a5fb16ac89edcab"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-05/eeg/sub-12_ses-05_task-verbalWM_run-01_channels.tsv?versionId=_NAj1lhyyk._U6p.66j6Vt.uir2jun39
    sub-12/ses-05/eeg/sub-12_ses-05_task-verbalWM_run-01_eeg.edf:
      size: 64005376
      sha256: "1e1b86b99e10e0c82bd90440dc3c211583b5450bf555f9abd08b3a427e14e38d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-05/eeg/sub-12_ses-05_task-verbalWM_run-01_eeg.edf?versionId=2Xb9HfpLqN6I_vECiePa1DjpUwEdDEeD
    sub-12/ses-05/eeg/sub-12_ses-05_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "a16675dc96452dd012a38f9c7cbdd5a90b61aa8dfc326fb81333f66d75884099"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-05/eeg/sub-12_ses-05_task-verbalWM_run-01_eeg.json?versionId=PUcxQgMYN241XKsuhOoLWsGMcl5sefUO
    sub-12/ses-05/eeg/sub-12_ses-05_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-05/eeg/sub-12_ses-05_task-verbalWM_run-01_events.json?versionId=hQ0S2DMImAIJImE9yx3YJPmGdFkXZVdL
    sub-12/ses-05/eeg/sub-12_ses-05_task-verbalWM_run-01_events.tsv:
      size: 2633
      sha256: "9922df1d09cd2dc5792ed5de68e0f624c7bc3ad6f1b0e666c2db6f2602ff8f9e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-05/eeg/sub-12_ses-05_task-verbalWM_run-01_events.tsv?versionId=q4EO2XTB5atVcexorEQh2FLxLhQOlsWf
    sub-12/ses-05/ieeg/sub-12_ses-05_task-verbalWM_run-01_channels.tsv:
      size: 1425
      sha256: "43673670f31d9d8d066736441d05d2111801d609647b83ec296502a5e225712e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-05/ieeg/sub-12_ses-05_task-verbalWM_run-01_channels.tsv?versionId=w0Jx1ZhBkLd.YNmdFz4uNDbLWMQ0W2eU
    sub-12/ses-05/ieeg/sub-12_ses-05_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-05/ieeg/sub-12_ses-05_task-verbalWM_run-01_electrodes.json?versionId=tIjYzl0dlxuFYirm8Oi686X.bpzf.78B
    sub-12/ses-05/ieeg/sub-12_ses-05_task-verbalWM_run-01_electrodes.tsv:
      size: 4337
      sha256: "e034867ebcbdbaa0893061329e7f5af636e150cd34cad6a0c35b9fb8cbc274d7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-05/ieeg/sub-12_ses-05_task-verbalWM_run-01_electrodes.tsv?versionId=bcWW2VVKRah_VezMUdY5meC871f_NgX.
    sub-12/ses-05/ieeg/sub-12_ses-05_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-05/ieeg/sub-12_ses-05_task-verbalWM_run-01_events.json?versionId=snPdsLZqVCa38dmUqw.qVSVOJHXL8Hsa
    sub-12/ses-05/ieeg/sub-12_ses-05_task-verbalWM_run-01_events.tsv:
      size: 2633
      sha256: "9922df1d09cd2dc5792ed5de68e0f624c7bc3ad6f1b0e666c2db6f2602ff8f9e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-05/ieeg/sub-12_ses-05_task-verbalWM_run-01_events.tsv?versionId=Sp2S7KQB__7WJc5DQi_V7g6Re6n64o6J
    sub-12/ses-05/ieeg/sub-12_ses-05_task-verbalWM_run-01_ieeg.edf:
      size: 147212032
      sha256: "abe7aae219bbad9c4ceae5f016a59ed535b4908021da32bae6f8f78133002256"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-05/ieeg/sub-12_ses-05_task-verbalWM_run-01_ieeg.edf?versionId=0i_nGfhaqVAlTId8FKOesYjdJhrGAiI_
    sub-12/ses-05/ieeg/sub-12_ses-05_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "ac4380cf240ebf429a0a3b2580f31fbf86d7af9cc1340df1bf5453c689841c35"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-05/ieeg/sub-12_ses-05_task-verbalWM_run-01_ieeg.json?versionId=xEhJKIjSSJ_ycGfNjkygWLn9QijQQMHS
    sub-12/ses-05/sub-12_ses-05_scans.tsv:
      size: 87
      sha256: "82ef888260f24d5033cd3855b2c576e52effb2f496453bb10dc43562cc15329f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-05/sub-12_ses-05_scans.tsv?versionId=gemRhL0Spc9ORLZVTKGWqC6tQurQr8_Q
    sub-12/ses-06/eeg/sub-12_ses-06_task-verbalWM_run-01_channels.tsv:
      size: 581
      sha256: "dc36e9a4a6c82917bdcea8ed23fafee5ceecc72492eccee54a5fb16ac89edcab"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-06/eeg/sub-12_ses-06_task-verbalWM_run-01_channels.tsv?versionId=OcH0vMvOOFCDBVTTfb3PHfIShA9igYoC
    sub-12/ses-06/eeg/sub-12_ses-06_task-verbalWM_run-01_eeg.edf:
      size: 64005376
      sha256: "3bf538bbfaad2b17d6b369b7c551145d159b8cb3fd632692020f169291869b83"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-06/eeg/sub-12_ses-06_task-verbalWM_run-01_eeg.edf?versionId=U.7JFgMC_oZL8lOUpldlf0kb1lX09Nze
    sub-12/ses-06/eeg/sub-12_ses-06_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "a16675dc96452dd012a38f9c7cbdd5a90b61aa8dfc326fb81333f66d75884099"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-06/eeg/sub-12_ses-06_task-verbalWM_run-01_eeg.json?versionId=sERVqE73aHaDzU3d6b6skq6ggB1vc_1B
    sub-12/ses-06/eeg/sub-12_ses-06_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-06/eeg/sub-12_ses-06_task-verbalWM_run-01_events.json?versionId=A.Z_cJQuGvtADLoGv5IunWAEPBNWmdSD
    sub-12/ses-06/eeg/sub-12_ses-06_task-verbalWM_run-01_events.tsv:
      size: 2639
      sha256: "154ce362f4c22152bebb0a8541529dc4100e56d3b133fb4d0cbe888e7c6fd6bf"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-06/eeg/sub-12_ses-06_task-verbalWM_run-01_events.tsv?versionId=4sBep9HSoM7tLh7_3FpSJM_4fZp_weSI
    sub-12/ses-06/ieeg/sub-12_ses-06_task-verbalWM_run-01_channels.tsv:
      size: 1425
      sha256: "43673670f31d9d8d066736441d05d2111801d609647b83ec296502a5e225712e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-06/ieeg/sub-12_ses-06_task-verbalWM_run-01_channels.tsv?versionId=4pRwDtWTsOEP7hwty8ZhRSo1zU6fflZG
    sub-12/ses-06/ieeg/sub-12_ses-06_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-06/ieeg/sub-12_ses-06_task-verbalWM_run-01_electrodes.json?versionId=0Th23oUKYCcuVD53Xkx2mMIfzQrpH.zC
    sub-12/ses-06/ieeg/sub-12_ses-06_task-verbalWM_run-01_electrodes.tsv:
      size: 4337
      sha256: "e034867ebcbdbaa0893061329e7f5af636e150cd34cad6a0c35b9fb8cbc274d7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-06/ieeg/sub-12_ses-06_task-verbalWM_run-01_electrodes.tsv?versionId=xYeTSL1wi.sjaSY.jmQBBhnrBQkVapfa
    sub-12/ses-06/ieeg/sub-12_ses-06_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-06/ieeg/sub-12_ses-06_task-verbalWM_run-01_events.json?versionId=1sbyn1lRNnOyXFumFFlDAaDahsGeCr_R
    sub-12/ses-06/ieeg/sub-12_ses-06_task-verbalWM_run-01_events.tsv:
      size: 2639
      sha256: "154ce362f4c22152bebb0a8541529dc4100e56d3b133fb4d0cbe888e7c6fd6bf"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-06/ieeg/sub-12_ses-06_task-verbalWM_run-01_events.tsv?versionId=E8MilFcbJEBtNofNDn..z2kwsdvqp5ef
    sub-12/ses-06/ieeg/sub-12_ses-06_task-verbalWM_run-01_ieeg.edf:
      size: 147212032
      sha256: "e01e0a4a7e4c047144db4feac662f45d92e9ed305b3f357f15921dfb6e41bff2"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-06/ieeg/sub-12_ses-06_task-verbalWM_run-01_ieeg.edf?versionId=SioMVWsxYtJq53JbrDWkbGGGIdBUspHv
    sub-12/ses-06/ieeg/sub-12_ses-06_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "ac4380cf240ebf429a0a3b2580f31fbf86d7af9cc1340df1bf5453c689841c35"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-06/ieeg/sub-12_ses-06_task-verbalWM_run-01_ieeg.json?versionId=DbiTycBIbpC1XwNnJ6xG9Py_FETgmHGI
    sub-12/ses-06/sub-12_ses-06_scans.tsv:
      size: 87
      sha256: "2575ebad63ffe3c422bed406367dc11f8c1a2342e65c9bda4f462d9143cf0d1c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/ses-06/sub-12_ses-06_scans.tsv?versionId=T95l2ilzukeGrgJZu89mRS8sO3P.p6PK
    sub-12/sub-12_sessions.tsv:
      size: 189
      sha256: "f29a88ff232abd00bb28e110521ec34b1ad475cf530589b039fda9c2c3ca3ff1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-12/sub-12_sessions.tsv?versionId=YN8CWkwgK3oea.BBVCBGp9FQz0N.G4xx
    sub-13/ses-01/eeg/sub-13_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 581
      sha256: "90dd17896d70a79b8e32f0afbb4e298f96e7f99a0569def4475c5cad1940cefb"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-01/eeg/sub-13_ses-01_task-verbalWM_run-01_channels.tsv?versionId=H3HSDfCfz1zPZMHKzNrSQ.xCFZYkzLut
    sub-13/ses-01/eeg/sub-13_ses-01_task-verbalWM_run-01_eeg.edf:
      size: 65541376
      sha256: "cda6eb73ec0f84b247c1f18a9a2eaa88279f66159586f1034b4711ad24febca6"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-01/eeg/sub-13_ses-01_task-verbalWM_run-01_eeg.edf?versionId=DFWDLvEy7P890Sj46iKeGn6H6aDVzfdP
    sub-13/ses-01/eeg/sub-13_ses-01_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "af0b8f6e3c52b5614cf13e181a5c7810013206bb26b625d556c62f05c64392ae"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-01/eeg/sub-13_ses-01_task-verbalWM_run-01_eeg.json?versionId=l.gQUHJEPZnMO9MHXyXoJyz2MGI26L9W
    sub-13/ses-01/eeg/sub-13_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-01/eeg/sub-13_ses-01_task-verbalWM_run-01_events.json?versionId=lQklFXLytx0hPkPL3SzcTzNvsOHmeE8y
    sub-13/ses-01/eeg/sub-13_ses-01_task-verbalWM_run-01_events.tsv:
      size: 3325
      sha256: "a74ec152a863ef39d6ce7f94c1317f1f7d3e8c6bed63f0be3e6d1d5d3a1a5c2c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-01/eeg/sub-13_ses-01_task-verbalWM_run-01_events.tsv?versionId=TD0h0k1.RVEBAUu1gHhXsJmuwQBVRBbw
    sub-13/ses-01/ieeg/sub-13_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 2007
      sha256: "3865d69e8213537c9640cea27c2efbebfcc24989e5b0baeb62d16843b77e20c0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-01/ieeg/sub-13_ses-01_task-verbalWM_run-01_channels.tsv?versionId=nK7C0HJIBj149nRVDHKYkVY.vpmA5hrX
    sub-13/ses-01/ieeg/sub-13_ses-01_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-01/ieeg/sub-13_ses-01_task-verbalWM_run-01_electrodes.json?versionId=kwL2SOYVXP.eT8K5c3uL0z_GLFV4z7pm
    sub-13/ses-01/ieeg/sub-13_ses-01_task-verbalWM_run-01_electrodes.tsv:
      size: 7821
      sha256: "d8c2ba23d6713182278d187d047180e7cc5e568f9c918b6d9fc50e6444e81b84"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-01/ieeg/sub-13_ses-01_task-verbalWM_run-01_electrodes.tsv?versionId=ZxmnJmmwPff.fV8xuIMPLZZrmQUkz.yR
    sub-13/ses-01/ieeg/sub-13_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-01/ieeg/sub-13_ses-01_task-verbalWM_run-01_events.json?versionId=CnGAqb6DFMTHoZ0Go5QVhSyHO9rzRrNR
    sub-13/ses-01/ieeg/sub-13_ses-01_task-verbalWM_run-01_events.tsv:
      size: 3325
      sha256: "a74ec152a863ef39d6ce7f94c1317f1f7d3e8c6bed63f0be3e6d1d5d3a1a5c2c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-01/ieeg/sub-13_ses-01_task-verbalWM_run-01_events.tsv?versionId=O5w1i12_4h7pS.HIUHhG9ZqM39EB2lSk
    sub-13/ses-01/ieeg/sub-13_ses-01_task-verbalWM_run-01_ieeg.edf:
      size: 222840064
      sha256: "5dbdc6ea2e65409b401f4abfede9c09c9697a6a5d926e28c19a615f793b75899"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-01/ieeg/sub-13_ses-01_task-verbalWM_run-01_ieeg.edf?versionId=SVtE9fWumuvu42jsSjt7wzxRv72OqYzX
    sub-13/ses-01/ieeg/sub-13_ses-01_task-verbalWM_run-01_ieeg.json:
      size: 1367
      sha256: "0d889d938b085614346eb8a5d40a445425740de3a91584b8f96c76650b39b4be"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-01/ieeg/sub-13_ses-01_task-verbalWM_run-01_ieeg.json?versionId=KBC_bQ9NwO9UuE7EuBSrQ77XrmbROgtl
    sub-13/ses-01/sub-13_ses-01_scans.tsv:
      size: 87
      sha256: "44a3afcf4819f34b7b07b79ddcc6452d54da84b9c25fe1bfac253dff52da172c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-01/sub-13_ses-01_scans.tsv?versionId=_80ajiO1EAQhF3rcG5dPNmto53nUEdIf
    sub-13/ses-02/eeg/sub-13_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 581
      sha256: "90dd17896d70a79b8e32f0afbb4e298f96e7f99a0569def4475c5cad1940cefb"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-02/eeg/sub-13_ses-02_task-verbalWM_run-01_channels.tsv?versionId=llAYMksZ_wWpw9jIAoki72H.w1wNzNtd
    sub-13/ses-02/eeg/sub-13_ses-02_task-verbalWM_run-01_eeg.edf:
      size: 65541376
      sha256: "236af34942674421ff2e701030f2624d6e94c6f627195d8e3bf6b910e013135b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-02/eeg/sub-13_ses-02_task-verbalWM_run-01_eeg.edf?versionId=pRVESaTzg6gXjU4BIit5.z7fZVPQtF1_
    sub-13/ses-02/eeg/sub-13_ses-02_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "af0b8f6e3c52b5614cf13e181a5c7810013206bb26b625d556c62f05c64392ae"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-02/eeg/sub-13_ses-02_task-verbalWM_run-01_eeg.json?versionId=W3_DRboPI.M5WRpaZw9gkIHcxxDyjhM9
    sub-13/ses-02/eeg/sub-13_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-02/eeg/sub-13_ses-02_task-verbalWM_run-01_events.json?versionId=8LM52gTuLJODU_hsMKw44sOCpi1PMuOJ
    sub-13/ses-02/eeg/sub-13_ses-02_task-verbalWM_run-01_events.tsv:
      size: 3326
      sha256: "bc4bf13a0aa462edc32e3975a42c6606fc7cd76cd1ebce98d6241fa874e2d7a3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-02/eeg/sub-13_ses-02_task-verbalWM_run-01_events.tsv?versionId=ltlCRcROhG1N_w25vX1d4bFBkoUH.lt3
    sub-13/ses-02/ieeg/sub-13_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 2007
      sha256: "3865d69e8213537c9640cea27c2efbebfcc24989e5b0baeb62d16843b77e20c0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-02/ieeg/sub-13_ses-02_task-verbalWM_run-01_channels.tsv?versionId=IzNOgyaxt.OZrUzfA1ARaYquAgNdP.jp
    sub-13/ses-02/ieeg/sub-13_ses-02_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-02/ieeg/sub-13_ses-02_task-verbalWM_run-01_electrodes.json?versionId=c_tN69EOo.6vrMPR3dOGRDOZ4dL_vtWs
    sub-13/ses-02/ieeg/sub-13_ses-02_task-verbalWM_run-01_electrodes.tsv:
      size: 7821
      sha256: "d8c2ba23d6713182278d187d047180e7cc5e568f9c918b6d9fc50e6444e81b84"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-02/ieeg/sub-13_ses-02_task-verbalWM_run-01_electrodes.tsv?versionId=.1aibcU0dNmXC6MJcahLS2ebLIRzKf2r
    sub-13/ses-02/ieeg/sub-13_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-02/ieeg/sub-13_ses-02_task-verbalWM_run-01_events.json?versionId=08dHxCB1tXY0AC7U3NYzmbsdHrJ5yrZk
    sub-13/ses-02/ieeg/sub-13_ses-02_task-verbalWM_run-01_events.tsv:
      size: 3326
      sha256: "bc4bf13a0aa462edc32e3975a42c6606fc7cd76cd1ebce98d6241fa874e2d7a3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-02/ieeg/sub-13_ses-02_task-verbalWM_run-01_events.tsv?versionId=fayEE4Dj4A13RNqfQksSgbCn0eD09uHw
    sub-13/ses-02/ieeg/sub-13_ses-02_task-verbalWM_run-01_ieeg.edf:
      size: 222840064
      sha256: "1fed4059d3edcc2401ed13323d1e7bc6b89f67712a8ffed53d1abdb351abdbbc"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-02/ieeg/sub-13_ses-02_task-verbalWM_run-01_ieeg.edf?versionId=CJfEnGkh0fYnJfomvw3Pgg7zAKfyhzsV
    sub-13/ses-02/ieeg/sub-13_ses-02_task-verbalWM_run-01_ieeg.json:
      size: 1367
      sha256: "0d889d938b085614346eb8a5d40a445425740de3a91584b8f96c76650b39b4be"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-02/ieeg/sub-13_ses-02_task-verbalWM_run-01_ieeg.json?versionId=LRwMQp3oX9c6kPOA6GRdTedAdy5S0tLE
    sub-13/ses-02/sub-13_ses-02_scans.tsv:
      size: 87
      sha256: "f5779e9fbed81078890babc55bf6c28b9e07c78d0a3c678e976a96dd526ab06d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-02/sub-13_ses-02_scans.tsv?versionId=FJ0L9Ew8hVC9ctLuoz3qXFLPKBBmNJCn
    sub-13/ses-03/eeg/sub-13_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 581
      sha256: "90dd17896d70a79b8e32f0afbb4e298f96e7f99a0569def4475c5cad1940cefb"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-03/eeg/sub-13_ses-03_task-verbalWM_run-01_channels.tsv?versionId=2dmwMhZYZNlmiyxQmfDe2darcdPJHr_O
    sub-13/ses-03/eeg/sub-13_ses-03_task-verbalWM_run-01_eeg.edf:
      size: 65541376
      sha256: "8673cea27f381bdcec4f8da4b0f34fb85dd752cf2f3a538d7398bfa15ebed11f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-03/eeg/sub-13_ses-03_task-verbalWM_run-01_eeg.edf?versionId=IxckD.WS5XzGwlJ.q8fIIXYWuORdpAWN
    sub-13/ses-03/eeg/sub-13_ses-03_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "af0b8f6e3c52b5614cf13e181a5c7810013206bb26b625d556c62f05c64392ae"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-03/eeg/sub-13_ses-03_task-verbalWM_run-01_eeg.json?versionId=eNMeJFgAOQgSO4wq1j4eduxFml77Ehr5
    sub-13/ses-03/eeg/sub-13_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-03/eeg/sub-13_ses-03_task-verbalWM_run-01_events.json?versionId=MZEWhMvmCEFgJX916KXdZ5aKS.bfPwmb
    sub-13/ses-03/eeg/sub-13_ses-03_task-verbalWM_run-01_events.tsv:
      size: 3346
      sha256: "f0db08f9719c0f99d0ebf3930ac0adeb7952a84898a9d3a1ae9237b5306cb8f1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-03/eeg/sub-13_ses-03_task-verbalWM_run-01_events.tsv?versionId=95t0sXujtkIVSlNrAo.WanvPm5hOEPbW
    sub-13/ses-03/ieeg/sub-13_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 2007
      sha256: "3865d69e8213537c9640cea27c2efbebfcc24989e5b0baeb62d16843b77e20c0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-03/ieeg/sub-13_ses-03_task-verbalWM_run-01_channels.tsv?versionId=eOL5l3bE_8.jiESpl78ih87xTnB7NoHu
    sub-13/ses-03/ieeg/sub-13_ses-03_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-03/ieeg/sub-13_ses-03_task-verbalWM_run-01_electrodes.json?versionId=Ilyy6.toBhvsGNUmnVr1JnToGjbmsmgQ
    sub-13/ses-03/ieeg/sub-13_ses-03_task-verbalWM_run-01_electrodes.tsv:
      size: 7821
      sha256: "d8c2ba23d6713182278d187d047180e7cc5e568f9c918b6d9fc50e6444e81b84"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-03/ieeg/sub-13_ses-03_task-verbalWM_run-01_electrodes.tsv?versionId=ppd7ytPweKlA7YzZNYnKvO0UTS.pzYwS
    sub-13/ses-03/ieeg/sub-13_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-03/ieeg/sub-13_ses-03_task-verbalWM_run-01_events.json?versionId=1Xv1gsTj2o14spdvOqJh5nameIMtT40P
    sub-13/ses-03/ieeg/sub-13_ses-03_task-verbalWM_run-01_events.tsv:
      size: 3346
      sha256: "f0db08f9719c0f99d0ebf3930ac0adeb7952a84898a9d3a1ae9237b5306cb8f1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-03/ieeg/sub-13_ses-03_task-verbalWM_run-01_events.tsv?versionId=rjGvkkPdublmpqKJ_ZcnNDa_QJYNeVZF
    sub-13/ses-03/ieeg/sub-13_ses-03_task-verbalWM_run-01_ieeg.edf:
      size: 222840064
      sha256: "88096774425d4d60276fd764102d727cb129bb39908cc42561bda0e4029c4b8a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-03/ieeg/sub-13_ses-03_task-verbalWM_run-01_ieeg.edf?versionId=O.IYsdb6rANXPPUxgBuY_aHsYr.0zM1N
    sub-13/ses-03/ieeg/sub-13_ses-03_task-verbalWM_run-01_ieeg.json:
      size: 1367
      sha256: "0d889d938b085614346eb8a5d40a445425740de3a91584b8f96c76650b39b4be"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-03/ieeg/sub-13_ses-03_task-verbalWM_run-01_ieeg.json?versionId=6xkq1kzrbkFUW9JZ2FgqSN0u9DGTrFhS
    sub-13/ses-03/sub-13_ses-03_scans.tsv:
      size: 87
      sha256: "5c9f5a45f1a9aca478ec4fae1174b76a70eee21453c66e825896349f8cac8f6e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-03/sub-13_ses-03_scans.tsv?versionId=IiV9dmlBwQIOp4YadtPx3.2.ZgghU5pa
    sub-13/ses-04/eeg/sub-13_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 581
      sha256: "90dd17896d70a79b8e32f0afbb4e298f96e7f99a0569def4475c5cad1940cefb"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-04/eeg/sub-13_ses-04_task-verbalWM_run-01_channels.tsv?versionId=7nmaEE4azpnsHv6WYHz0IBHJRVvd2hAg
    sub-13/ses-04/eeg/sub-13_ses-04_task-verbalWM_run-01_eeg.edf:
      size: 65541376
      sha256: "0db389bcf255229e84243f3e97ffccd82b77e27cc21d9136e4e45c18c64a522f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-04/eeg/sub-13_ses-04_task-verbalWM_run-01_eeg.edf?versionId=NFx8kr1k7CFsdwKoNucglWL5P39Qmlwd
    sub-13/ses-04/eeg/sub-13_ses-04_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "af0b8f6e3c52b5614cf13e181a5c7810013206bb26b625d556c62f05c64392ae"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-04/eeg/sub-13_ses-04_task-verbalWM_run-01_eeg.json?versionId=CgFx_oXfhPsctjmQ27GFVFZMKDjuraXs
    sub-13/ses-04/eeg/sub-13_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-04/eeg/sub-13_ses-04_task-verbalWM_run-01_events.json?versionId=FD5bVe4_rtWtz7l7s_3eZyA_6kv24D1G
    sub-13/ses-04/eeg/sub-13_ses-04_task-verbalWM_run-01_events.tsv:
      size: 3325
      sha256: "26228a08d67e9ac504c5ddaec04b84b1ac751479ccb1698656d4584481d2ea57"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-04/eeg/sub-13_ses-04_task-verbalWM_run-01_events.tsv?versionId=pE5p7XZHNhPEutypg0maq9iNcc80WNbt
    sub-13/ses-04/ieeg/sub-13_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 2007
      sha256: "3865d69e8213537c9640cea27c2efbebfcc24989e5b0baeb62d16843b77e20c0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-04/ieeg/sub-13_ses-04_task-verbalWM_run-01_channels.tsv?versionId=sCD4dnOc5Cgm0IiY2BwGdtEEE899w0n1
    sub-13/ses-04/ieeg/sub-13_ses-04_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-04/ieeg/sub-13_ses-04_task-verbalWM_run-01_electrodes.json?versionId=xuRtgZul95orDz9uIgMiGqKRws.2J92v
    sub-13/ses-04/ieeg/sub-13_ses-04_task-verbalWM_run-01_electrodes.tsv:
      size: 7821
      sha256: "d8c2ba23d6713182278d187d047180e7cc5e568f9c918b6d9fc50e6444e81b84"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-04/ieeg/sub-13_ses-04_task-verbalWM_run-01_electrodes.tsv?versionId=Ql63RBZxKS_jctjo9uRopiANdJux46.c
    sub-13/ses-04/ieeg/sub-13_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-04/ieeg/sub-13_ses-04_task-verbalWM_run-01_events.json?versionId=FjbDnTJRpspjsQf21HaZMMZc6_vKgJ0g
    sub-13/ses-04/ieeg/sub-13_ses-04_task-verbalWM_run-01_events.tsv:
      size: 3325
      sha256: "26228a08d67e9ac504c5ddaec04b84b1ac751479ccb1698656d4584481d2ea57"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-04/ieeg/sub-13_ses-04_task-verbalWM_run-01_events.tsv?versionId=dv2lV7PfWEnSyA33_wOotUsuSrmP7_DG
    sub-13/ses-04/ieeg/sub-13_ses-04_task-verbalWM_run-01_ieeg.edf:
      size: 222840064
      sha256: "77e8e951ed878ae050ed4af72096e01095090eaf37546e1b74cb11c6d7e19339"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-04/ieeg/sub-13_ses-04_task-verbalWM_run-01_ieeg.edf?versionId=Kewm8ty7.jS_CYhQNoyd2TdbRs3kAwn_
    sub-13/ses-04/ieeg/sub-13_ses-04_task-verbalWM_run-01_ieeg.json:
      size: 1367
      sha256: "0d889d938b085614346eb8a5d40a445425740de3a91584b8f96c76650b39b4be"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-04/ieeg/sub-13_ses-04_task-verbalWM_run-01_ieeg.json?versionId=neyu6Wzl_E2GlDWawzqPPM7C_6O5shBk
    sub-13/ses-04/sub-13_ses-04_scans.tsv:
      size: 87
      sha256: "c08f70565ec9af31ab0ff765377e9f8babfbe4fa3ebe23efbacefcbdc0f72b50"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-04/sub-13_ses-04_scans.tsv?versionId=IF7F_KHmjXBQqZT1S0xGHMNHw.HtmETD
    sub-13/ses-05/eeg/sub-13_ses-05_task-verbalWM_run-01_channels.tsv:
      size: 581
      sha256: "90dd17896d70a79b8e32f0afbb4e298f96e7f99a0569def4475c5cad1940cefb"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-05/eeg/sub-13_ses-05_task-verbalWM_run-01_channels.tsv?versionId=1OeM_lYoRZeTuCg5bbKMzFd7Yhdolvc1
    sub-13/ses-05/eeg/sub-13_ses-05_task-verbalWM_run-01_eeg.edf:
      size: 65541376
      sha256: "1a176cb0a355345664731a774a9544c1f17551603df22716a3d5f2b500520b85"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-05/eeg/sub-13_ses-05_task-verbalWM_run-01_eeg.edf?versionId=L3NMyO0vJ6fVvX8ud0rT25yw9CxJyskL
    sub-13/ses-05/eeg/sub-13_ses-05_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "af0b8f6e3c52b5614cf13e181a5c7810013206bb26b625d556c62f05c64392ae"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-05/eeg/sub-13_ses-05_task-verbalWM_run-01_eeg.json?versionId=PDrAxRRZtuQm0Vg5U6X8DVjh8mPotc.d
    sub-13/ses-05/eeg/sub-13_ses-05_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-05/eeg/sub-13_ses-05_task-verbalWM_run-01_events.json?versionId=36VAxEL13s_uqWHiAwizP3zeCSCNpI9i
    sub-13/ses-05/eeg/sub-13_ses-05_task-verbalWM_run-01_events.tsv:
      size: 3320
      sha256: "544fbc648eb8f6e869ed9fb77f605fff24534cfe43d83519a3c5363d149328a8"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-05/eeg/sub-13_ses-05_task-verbalWM_run-01_events.tsv?versionId=27kHII_KsvNV8gAvZ2d4R9yMkDGEA3jN
    sub-13/ses-05/ieeg/sub-13_ses-05_task-verbalWM_run-01_channels.tsv:
      size: 2007
      sha256: "3865d69e8213537c9640cea27c2efbebfcc24989e5b0baeb62d16843b77e20c0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-05/ieeg/sub-13_ses-05_task-verbalWM_run-01_channels.tsv?versionId=7KWrhERdlBCUEHdcb6ajIjkO6SGLt3wm
    sub-13/ses-05/ieeg/sub-13_ses-05_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-05/ieeg/sub-13_ses-05_task-verbalWM_run-01_electrodes.json?versionId=N6GhyvbbLx_hsR6wfx.L1.ejkz_XUu0x
    sub-13/ses-05/ieeg/sub-13_ses-05_task-verbalWM_run-01_electrodes.tsv:
      size: 7821
      sha256: "d8c2ba23d6713182278d187d047180e7cc5e568f9c918b6d9fc50e6444e81b84"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-05/ieeg/sub-13_ses-05_task-verbalWM_run-01_electrodes.tsv?versionId=vRIS7xxvcRsuMvuBq1P6Trmnk1Wxm409
    sub-13/ses-05/ieeg/sub-13_ses-05_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-05/ieeg/sub-13_ses-05_task-verbalWM_run-01_events.json?versionId=BWNXUd7xQFPDCzN5QnWr2ZVSXtk5X0_O
    sub-13/ses-05/ieeg/sub-13_ses-05_task-verbalWM_run-01_events.tsv:
      size: 3320
      sha256: "544fbc648eb8f6e869ed9fb77f605fff24534cfe43d83519a3c5363d149328a8"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-05/ieeg/sub-13_ses-05_task-verbalWM_run-01_events.tsv?versionId=LcH_oVLcZj_kveGeQeWZOnf6X0egfNMk
    sub-13/ses-05/ieeg/sub-13_ses-05_task-verbalWM_run-01_ieeg.edf:
      size: 222840064
      sha256: "c8f04a38af51f6b5c37d1978f94babb659e1bd8779dfc872e59b73dc24187df3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-05/ieeg/sub-13_ses-05_task-verbalWM_run-01_ieeg.edf?versionId=ImsncfqSpYHXbMlhLZW9Wg5UD0p6gCvi
    sub-13/ses-05/ieeg/sub-13_ses-05_task-verbalWM_run-01_ieeg.json:
      size: 1367
      sha256: "0d889d938b085614346eb8a5d40a445425740de3a91584b8f96c76650b39b4be"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-05/ieeg/sub-13_ses-05_task-verbalWM_run-01_ieeg.json?versionId=9DoC8yU3rnoScG.zMhVBxm5T8RLw.cMO
    sub-13/ses-05/sub-13_ses-05_scans.tsv:
      size: 87
      sha256: "687af06d04b797ff2fa13f6f6fe3077f283466a8f6c33af91e8593230aa0e4a7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-05/sub-13_ses-05_scans.tsv?versionId=ET6EY30L1fhG0pOUmuhvVrefydcJJQp2
    sub-13/ses-06/eeg/sub-13_ses-06_task-verbalWM_run-01_channels.tsv:
      size: 581
      sha256: "90dd17896d70a79b8e32f0afbb4e298f96e7f99a0569def4475c5cad1940cefb"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-06/eeg/sub-13_ses-06_task-verbalWM_run-01_channels.tsv?versionId=DrIqWE3xx9vrcr.UlvW3mEaDyvJCfCOm
    sub-13/ses-06/eeg/sub-13_ses-06_task-verbalWM_run-01_eeg.edf:
      size: 65541376
      sha256: "18d26f87e0076e231af3587ba3a095526ddb970703741e39cfaf1925375f4bca"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-06/eeg/sub-13_ses-06_task-verbalWM_run-01_eeg.edf?versionId=4JQlqAoolkofReSQbUgTuW7fuKQZA34s
    sub-13/ses-06/eeg/sub-13_ses-06_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "af0b8f6e3c52b5614cf13e181a5c7810013206bb26b625d556c62f05c64392ae"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-06/eeg/sub-13_ses-06_task-verbalWM_run-01_eeg.json?versionId=qKNvDD4XHbXifhIIdYE1eAlG5fzu6t_F
    sub-13/ses-06/eeg/sub-13_ses-06_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-06/eeg/sub-13_ses-06_task-verbalWM_run-01_events.json?versionId=vYm2UVR8Ix0eHZoTwYjA1xLbUHBQX9oY
    sub-13/ses-06/eeg/sub-13_ses-06_task-verbalWM_run-01_events.tsv:
      size: 3351
      sha256: "a127db417e4b4bb9f310023a3e14751c8d8a8ea091c8a7ddec6d5017c7389c4b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-06/eeg/sub-13_ses-06_task-verbalWM_run-01_events.tsv?versionId=U.rRK4zMVOIJqmRg_ic2S2OPSYoCJxAZ
    sub-13/ses-06/ieeg/sub-13_ses-06_task-verbalWM_run-01_channels.tsv:
      size: 2007
      sha256: "3865d69e8213537c9640cea27c2efbebfcc24989e5b0baeb62d16843b77e20c0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-06/ieeg/sub-13_ses-06_task-verbalWM_run-01_channels.tsv?versionId=GH78i5LUbYxovkwMoOzMzlx7Hgtw.z3q
    sub-13/ses-06/ieeg/sub-13_ses-06_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-06/ieeg/sub-13_ses-06_task-verbalWM_run-01_electrodes.json?versionId=JOBLziIX_qd1dGoAMuFr5cBhbd9l3XcR
    sub-13/ses-06/ieeg/sub-13_ses-06_task-verbalWM_run-01_electrodes.tsv:
      size: 7821
      sha256: "d8c2ba23d6713182278d187d047180e7cc5e568f9c918b6d9fc50e6444e81b84"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-06/ieeg/sub-13_ses-06_task-verbalWM_run-01_electrodes.tsv?versionId=.LG_6pRg.9bROE5YHmDZO.Q_bMU.Aj86
    sub-13/ses-06/ieeg/sub-13_ses-06_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-06/ieeg/sub-13_ses-06_task-verbalWM_run-01_events.json?versionId=Ek43dMY_.GCHSEnMDi32i8wihXVMmXxy
    sub-13/ses-06/ieeg/sub-13_ses-06_task-verbalWM_run-01_events.tsv:
      size: 3351
      sha256: "a127db417e4b4bb9f310023a3e14751c8d8a8ea091c8a7ddec6d5017c7389c4b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-06/ieeg/sub-13_ses-06_task-verbalWM_run-01_events.tsv?versionId=MIyNM1ed2MOUjUKPukem.8.T5SvwFCR6
    sub-13/ses-06/ieeg/sub-13_ses-06_task-verbalWM_run-01_ieeg.edf:
      size: 222840064
      sha256: "1db2f3810fa05a97942822c9d1fcf57fb3c59d06c9db74f84cb40b08babbad8a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-06/ieeg/sub-13_ses-06_task-verbalWM_run-01_ieeg.edf?versionId=NPkamrWtnWWBMhJlt0NRF_oI9daHXnJ7
    sub-13/ses-06/ieeg/sub-13_ses-06_task-verbalWM_run-01_ieeg.json:
      size: 1367
      sha256: "0d889d938b085614346eb8a5d40a445425740de3a91584b8f96c76650b39b4be"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-06/ieeg/sub-13_ses-06_task-verbalWM_run-01_ieeg.json?versionId=oPldv9G5xuH2hOvE79Tz3CqDRpPe5.35
    sub-13/ses-06/sub-13_ses-06_scans.tsv:
      size: 87
      sha256: "4a7efec6b87e83b0d70219ac08dd936217e7bc1b40dbaea603ec73c15375e493"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/ses-06/sub-13_ses-06_scans.tsv?versionId=JS9hrscD2T52qq681jAVI0deuMhF6z_7
    sub-13/sub-13_sessions.tsv:
      size: 189
      sha256: "839530e8aeda4dd7b9942287d3b3584a5abd58e2e5f93b27b14f951dc5809ca5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-13/sub-13_sessions.tsv?versionId=jTnipERT4QtsHICLnAzg0_X.JxjBdl7I
    sub-14/ses-01/eeg/sub-14_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 607
      sha256: "931308e0b2f31d36d4a88efd7ff502f79f5bcbe3a192a77b9f0382a7cb7e5cf0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-01/eeg/sub-14_ses-01_task-verbalWM_run-01_channels.tsv?versionId=vcjxNyXvxZga.8VLgj91TY9BtpwIGZ.2
    sub-14/ses-01/eeg/sub-14_ses-01_task-verbalWM_run-01_eeg.edf:
      size: 67205632
      sha256: "488a2b2125880bb522401d6dd005aa29f96b1d1bc1ade5907e60a38aaf7db29d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-01/eeg/sub-14_ses-01_task-verbalWM_run-01_eeg.edf?versionId=qjK67c0f.Bb10IzQP2Zf0Pan3Vu962dW
    sub-14/ses-01/eeg/sub-14_ses-01_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "02978babbbe14cb0d6dcf0c0b44e4917a46a4a3612252ac72e4e23fc6cee0f95"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-01/eeg/sub-14_ses-01_task-verbalWM_run-01_eeg.json?versionId=8Oz5F0GmPs6WR2oKd0LOlQrZeCjLK9sd
    sub-14/ses-01/eeg/sub-14_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-01/eeg/sub-14_ses-01_task-verbalWM_run-01_events.json?versionId=Jpf8tOzJBI_28oOzcztdhd_ANCOt1FOE
    sub-14/ses-01/eeg/sub-14_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2638
      sha256: "bd15e2e0dfe9dfc2c487fb8493b05c59979b87fbc44aeecd79ea1c5eb4d50bc1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-01/eeg/sub-14_ses-01_task-verbalWM_run-01_events.tsv?versionId=P31J_peRYF1KCzjPiHoTSKYREfCO6hH9
    sub-14/ses-01/ieeg/sub-14_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "e2394878bdc5639f95fd042ce0b5675600d4db380721c034210d9827a828de10"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-01/ieeg/sub-14_ses-01_task-verbalWM_run-01_channels.tsv?versionId=eWMQjkWzARa74WYb.W1C3hB0w_jehTY1
    sub-14/ses-01/ieeg/sub-14_ses-01_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-01/ieeg/sub-14_ses-01_task-verbalWM_run-01_electrodes.json?versionId=mG8RlWkLAW1k0Y7hGBIXGb2TX8JdSna8
    sub-14/ses-01/ieeg/sub-14_ses-01_task-verbalWM_run-01_electrodes.tsv:
      size: 7256
      sha256: "a620d3db1237e7282c64857adfcc85a5438262b68ef0ca2f58a4b1664ceb5a9b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-01/ieeg/sub-14_ses-01_task-verbalWM_run-01_electrodes.tsv?versionId=BCjVHCQSqxlnb_uGNsCJWutaTmc3Np.h
    sub-14/ses-01/ieeg/sub-14_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-01/ieeg/sub-14_ses-01_task-verbalWM_run-01_events.json?versionId=ZqGg5PXynJo1MITpGY0o2RveNj6sEN2u
    sub-14/ses-01/ieeg/sub-14_ses-01_task-verbalWM_run-01_events.tsv:
      size: 2638
      sha256: "bd15e2e0dfe9dfc2c487fb8493b05c59979b87fbc44aeecd79ea1c5eb4d50bc1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-01/ieeg/sub-14_ses-01_task-verbalWM_run-01_events.tsv?versionId=5Tz6dMafFXyG5HAPLPHrhDRicL8cxZO.
    sub-14/ses-01/ieeg/sub-14_ses-01_task-verbalWM_run-01_ieeg.edf:
      size: 204816640
      sha256: "1a461fe7fdb764707d5f3627109aa892f2323682d828acf8903a6bc01f3778f8"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-01/ieeg/sub-14_ses-01_task-verbalWM_run-01_ieeg.edf?versionId=rpYjFWdB3IbQVh.YzzaOYTJH9VFRvEyT
    sub-14/ses-01/ieeg/sub-14_ses-01_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "af01ad8acb1c3f20456b8c54f5f4e0a1fb04003bfd1b3a5bef6cda978396a16f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-01/ieeg/sub-14_ses-01_task-verbalWM_run-01_ieeg.json?versionId=qyx_EdwS35gzBkPvFn7UqrgG89tYr7xN
    sub-14/ses-01/sub-14_ses-01_scans.tsv:
      size: 87
      sha256: "5f5d90a10cd0c554c6998c6112577e78bca95e732bf800a6df5c9c919f88f77e"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-01/sub-14_ses-01_scans.tsv?versionId=XsYIuM1tm7SApOcO8_CtXryL7rPG5Apq
    sub-14/ses-02/eeg/sub-14_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 607
      sha256: "931308e0b2f31d36d4a88efd7ff502f79f5bcbe3a192a77b9f0382a7cb7e5cf0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-02/eeg/sub-14_ses-02_task-verbalWM_run-01_channels.tsv?versionId=hSavO40qnAI7aoAAjIufL3zKzXYPSnPe
    sub-14/ses-02/eeg/sub-14_ses-02_task-verbalWM_run-01_eeg.edf:
      size: 67205632
      sha256: "d7322fcd0a411dd882f943778775dca5b8045f518773946a447bf298e1e55a9d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-02/eeg/sub-14_ses-02_task-verbalWM_run-01_eeg.edf?versionId=xyP1OegQd0N56p.NPDASP.SAzEVE01RE
    sub-14/ses-02/eeg/sub-14_ses-02_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "02978babbbe14cb0d6dcf0c0b44e4917a46a4a3612252ac72e4e23fc6cee0f95"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-02/eeg/sub-14_ses-02_task-verbalWM_run-01_eeg.json?versionId=t0aRqfIP9PfFm5pUtZpMyaXX7adhz3fs
    sub-14/ses-02/eeg/sub-14_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-02/eeg/sub-14_ses-02_task-verbalWM_run-01_events.json?versionId=fZml8OemzLc5YkFRLIs_wxDA2F_PEhlW
    sub-14/ses-02/eeg/sub-14_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2635
      sha256: "4cf0faf2dbc4e208bd850505cdb99fc3554245ddc283c44b0f96e3688f211ee6"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-02/eeg/sub-14_ses-02_task-verbalWM_run-01_events.tsv?versionId=nGE9d2GudGQgcBMNgkwtrFy77eByr1p5
    sub-14/ses-02/ieeg/sub-14_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "e2394878bdc5639f95fd042ce0b5675600d4db380721c034210d9827a828de10"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-02/ieeg/sub-14_ses-02_task-verbalWM_run-01_channels.tsv?versionId=YyX3mhxIFGt7igV238IxhHXA4lcdabsp
    sub-14/ses-02/ieeg/sub-14_ses-02_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-02/ieeg/sub-14_ses-02_task-verbalWM_run-01_electrodes.json?versionId=0tOg6NzRXQIz1baAik3fyN3jyzdecX1o
    sub-14/ses-02/ieeg/sub-14_ses-02_task-verbalWM_run-01_electrodes.tsv:
      size: 7256
      sha256: "a620d3db1237e7282c64857adfcc85a5438262b68ef0ca2f58a4b1664ceb5a9b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-02/ieeg/sub-14_ses-02_task-verbalWM_run-01_electrodes.tsv?versionId=r3Z_LWw62hG7_Pe1Bo.sFfGmE7CXNt_Y
    sub-14/ses-02/ieeg/sub-14_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-02/ieeg/sub-14_ses-02_task-verbalWM_run-01_events.json?versionId=8gowodPwOdo.KOzNfPcnE8psljz8X6Je
    sub-14/ses-02/ieeg/sub-14_ses-02_task-verbalWM_run-01_events.tsv:
      size: 2635
      sha256: "4cf0faf2dbc4e208bd850505cdb99fc3554245ddc283c44b0f96e3688f211ee6"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-02/ieeg/sub-14_ses-02_task-verbalWM_run-01_events.tsv?versionId=Gr5e3vPsSq9BmvaVyiM8.QtbZ7hIEK7R
    sub-14/ses-02/ieeg/sub-14_ses-02_task-verbalWM_run-01_ieeg.edf:
      size: 204816640
      sha256: "1e4e133a7468d53fbaecf47e9a6a390b1b6c9c405cdef517295c62ea90cbdd11"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-02/ieeg/sub-14_ses-02_task-verbalWM_run-01_ieeg.edf?versionId=tUuHMIC1KyHLUjz3o1nRQBD_ZXIyIWtb
    sub-14/ses-02/ieeg/sub-14_ses-02_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "af01ad8acb1c3f20456b8c54f5f4e0a1fb04003bfd1b3a5bef6cda978396a16f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-02/ieeg/sub-14_ses-02_task-verbalWM_run-01_ieeg.json?versionId=asoZBs.fIhb9vO60AS9wcX_zuVTBwPeM
    sub-14/ses-02/sub-14_ses-02_scans.tsv:
      size: 87
      sha256: "603d5b39496cf0783ca14132ac42fe1434db039368b60fab39654c64bf2d4394"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-02/sub-14_ses-02_scans.tsv?versionId=Tv_4QkcXwuBqTAQc8v8YIhVMJe8md44u
    sub-14/ses-03/eeg/sub-14_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 607
      sha256: "931308e0b2f31d36d4a88efd7ff502f79f5bcbe3a192a77b9f0382a7cb7e5cf0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-03/eeg/sub-14_ses-03_task-verbalWM_run-01_channels.tsv?versionId=VD4rhoxfW4tShtvSkYdTz1KXFeGOLGzt
    sub-14/ses-03/eeg/sub-14_ses-03_task-verbalWM_run-01_eeg.edf:
      size: 67205632
      sha256: "11cf4e063ae13abb3a0844a173040dc3fc70fc1e55ab93998355f5c2739e7fc8"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-03/eeg/sub-14_ses-03_task-verbalWM_run-01_eeg.edf?versionId=8PtJXpww6MFQdliXw0sgATNISL35U6BU
    sub-14/ses-03/eeg/sub-14_ses-03_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "02978babbbe14cb0d6dcf0c0b44e4917a46a4a3612252ac72e4e23fc6cee0f95"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-03/eeg/sub-14_ses-03_task-verbalWM_run-01_eeg.json?versionId=2Oxzw0FVu3HVN6NBi8mozIojpGVkL7lI
    sub-14/ses-03/eeg/sub-14_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-03/eeg/sub-14_ses-03_task-verbalWM_run-01_events.json?versionId=tnYFtHczw.M3R9nDjRf69uUHL.Ct2AXl
    sub-14/ses-03/eeg/sub-14_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2635
      sha256: "aae601fd5843a045a490c0a14e0618fb8e8f4a3b08bf440b466e90cae2f60528"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-03/eeg/sub-14_ses-03_task-verbalWM_run-01_events.tsv?versionId=tnmzxe50c7GnacGDwh0cKKRd2wApl4BX
    sub-14/ses-03/ieeg/sub-14_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "e2394878bdc5639f95fd042ce0b5675600d4db380721c034210d9827a828de10"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-03/ieeg/sub-14_ses-03_task-verbalWM_run-01_channels.tsv?versionId=MEa7aK2DISVaJboH0K9AjsbJH_BUiGBW
    sub-14/ses-03/ieeg/sub-14_ses-03_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-03/ieeg/sub-14_ses-03_task-verbalWM_run-01_electrodes.json?versionId=gQcIRn16FnBxVJcn_jmog4EGApkixE.T
    sub-14/ses-03/ieeg/sub-14_ses-03_task-verbalWM_run-01_electrodes.tsv:
      size: 7256
      sha256: "a620d3db1237e7282c64857adfcc85a5438262b68ef0ca2f58a4b1664ceb5a9b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-03/ieeg/sub-14_ses-03_task-verbalWM_run-01_electrodes.tsv?versionId=VU2miTXCB.Ugo02nDFBpdhnR3liTHt_9
    sub-14/ses-03/ieeg/sub-14_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-03/ieeg/sub-14_ses-03_task-verbalWM_run-01_events.json?versionId=GUDXU7ehDuAb_wUlJMD6IVT7Ha5CJMf2
    sub-14/ses-03/ieeg/sub-14_ses-03_task-verbalWM_run-01_events.tsv:
      size: 2635
      sha256: "aae601fd5843a045a490c0a14e0618fb8e8f4a3b08bf440b466e90cae2f60528"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-03/ieeg/sub-14_ses-03_task-verbalWM_run-01_events.tsv?versionId=apWDbLYub.OvEQ762XAQXhzvOO5.U7Y0
    sub-14/ses-03/ieeg/sub-14_ses-03_task-verbalWM_run-01_ieeg.edf:
      size: 204816640
      sha256: "7fb637bf2d359a7010bb7aa5410bf32200fea7a3a4ce815a0c5c86035901e52c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-03/ieeg/sub-14_ses-03_task-verbalWM_run-01_ieeg.edf?versionId=FZ9Jqpy7YBahVXgChUVUPJNtid5CqxRB
    sub-14/ses-03/ieeg/sub-14_ses-03_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "af01ad8acb1c3f20456b8c54f5f4e0a1fb04003bfd1b3a5bef6cda978396a16f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-03/ieeg/sub-14_ses-03_task-verbalWM_run-01_ieeg.json?versionId=JRq__eP2dfOtr4viIueyUFep1o7SFgB6
    sub-14/ses-03/sub-14_ses-03_scans.tsv:
      size: 87
      sha256: "d5f6a75ccc63348a74aa23a75386c4eb0b0a1f192cef5e6e644525fd8aea969f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-03/sub-14_ses-03_scans.tsv?versionId=oB31J..bRlaMX8zhpEAnL9rhMBSO_qza
    sub-14/ses-04/eeg/sub-14_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 607
      sha256: "931308e0b2f31d36d4a88efd7ff502f79f5bcbe3a192a77b9f0382a7cb7e5cf0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-04/eeg/sub-14_ses-04_task-verbalWM_run-01_channels.tsv?versionId=SYNCCb1rKbKub0Rl12epuAtnuLg.L69u
    sub-14/ses-04/eeg/sub-14_ses-04_task-verbalWM_run-01_eeg.edf:
      size: 67205632
      sha256: "c7d06c443112aa8d16e74ef90f97335377018468db72cb3c06f422646f3d1357"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-04/eeg/sub-14_ses-04_task-verbalWM_run-01_eeg.edf?versionId=00O4vqEHb0.NwkFS4EMoiqm5gkSxOAjj
    sub-14/ses-04/eeg/sub-14_ses-04_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "02978babbbe14cb0d6dcf0c0b44e4917a46a4a3612252ac72e4e23fc6cee0f95"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-04/eeg/sub-14_ses-04_task-verbalWM_run-01_eeg.json?versionId=W5lTYqwURKgv2H9vTxhrg9sEteX8h28U
    sub-14/ses-04/eeg/sub-14_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-04/eeg/sub-14_ses-04_task-verbalWM_run-01_events.json?versionId=7bo3hOkwnidKswH6r.5QqDotxoksx2Xb
    sub-14/ses-04/eeg/sub-14_ses-04_task-verbalWM_run-01_events.tsv:
      size: 2629
      sha256: "3252ddd656522c223462d669a8a144883bdde7cef9e6bcc475327d11808b644c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-04/eeg/sub-14_ses-04_task-verbalWM_run-01_events.tsv?versionId=8i3GTbu4qifaM2zTqBXYDjAfwyvpziL7
    sub-14/ses-04/ieeg/sub-14_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "e2394878bdc5639f95fd042ce0b5675600d4db380721c034210d9827a828de10"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-04/ieeg/sub-14_ses-04_task-verbalWM_run-01_channels.tsv?versionId=R_okokx.gPS78iNwryigxXNbW1L5_qGn
    sub-14/ses-04/ieeg/sub-14_ses-04_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-04/ieeg/sub-14_ses-04_task-verbalWM_run-01_electrodes.json?versionId=Oncg3HZp8Wp_smMlm2YKIAkqO1TOU94i
    sub-14/ses-04/ieeg/sub-14_ses-04_task-verbalWM_run-01_electrodes.tsv:
      size: 7256
      sha256: "a620d3db1237e7282c64857adfcc85a5438262b68ef0ca2f58a4b1664ceb5a9b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-04/ieeg/sub-14_ses-04_task-verbalWM_run-01_electrodes.tsv?versionId=ss_QbuPJwgGL5OaulpHJiZNpor4FmzEn
    sub-14/ses-04/ieeg/sub-14_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-04/ieeg/sub-14_ses-04_task-verbalWM_run-01_events.json?versionId=vhVv1xNrzRXbxL_Tr5muXYi3qrkf8rWG
    sub-14/ses-04/ieeg/sub-14_ses-04_task-verbalWM_run-01_events.tsv:
      size: 2629
      sha256: "3252ddd656522c223462d669a8a144883bdde7cef9e6bcc475327d11808b644c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-04/ieeg/sub-14_ses-04_task-verbalWM_run-01_events.tsv?versionId=ZjOgegS0o.rsdps89I3QmQ3YHyWLDqZ3
    sub-14/ses-04/ieeg/sub-14_ses-04_task-verbalWM_run-01_ieeg.edf:
      size: 204816640
      sha256: "8b3799a2ba1b541aee7121b269443617e4a2399f3f6c0a2aa009d80c294822ed"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-04/ieeg/sub-14_ses-04_task-verbalWM_run-01_ieeg.edf?versionId=a61s7i9qWwZiquBxtQCK5iC81jMm6bUt
    sub-14/ses-04/ieeg/sub-14_ses-04_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "af01ad8acb1c3f20456b8c54f5f4e0a1fb04003bfd1b3a5bef6cda978396a16f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-04/ieeg/sub-14_ses-04_task-verbalWM_run-01_ieeg.json?versionId=kIQRSEPTOsJ7UElESOGL9xoXhptvc3xZ
    sub-14/ses-04/sub-14_ses-04_scans.tsv:
      size: 87
      sha256: "3f54e846835d77e91716347f3b3c44d8dde8060018f87f08529bdc4102291458"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-04/sub-14_ses-04_scans.tsv?versionId=JC3i3P3SFV1BEsgSRI6CrX7wbXqE_Z6c
    sub-14/ses-05/eeg/sub-14_ses-05_task-verbalWM_run-01_channels.tsv:
      size: 607
      sha256: "931308e0b2f31d36d4a88efd7ff502f79f5bcbe3a192a77b9f0382a7cb7e5cf0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-05/eeg/sub-14_ses-05_task-verbalWM_run-01_channels.tsv?versionId=t3bKGu2LtmDGLOKMCMJ7DtYQ1XtzYqTd
    sub-14/ses-05/eeg/sub-14_ses-05_task-verbalWM_run-01_eeg.edf:
      size: 64517632
      sha256: "1fd8522f12345d330bb98ed5f4746145fcfed8dea2ea8a0f921f9ed80b7b3ca7"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-05/eeg/sub-14_ses-05_task-verbalWM_run-01_eeg.edf?versionId=faHxCCJJlbfj1BauE3dlOhddOLVoXt7C
    sub-14/ses-05/eeg/sub-14_ses-05_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "02978babbbe14cb0d6dcf0c0b44e4917a46a4a3612252ac72e4e23fc6cee0f95"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-05/eeg/sub-14_ses-05_task-verbalWM_run-01_eeg.json?versionId=6nR2rPp87nnQkvDZ3o51IKRGU.CQnwAN
    sub-14/ses-05/eeg/sub-14_ses-05_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-05/eeg/sub-14_ses-05_task-verbalWM_run-01_events.json?versionId=rxhtR1pPjnfxYXDINPtgb819787goJ6a
    sub-14/ses-05/eeg/sub-14_ses-05_task-verbalWM_run-01_events.tsv:
      size: 2517
      sha256: "48abf6f08f952a102bf30222dd04dc4224ff8ecfc99a1737d47ea8d062c52a2c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-05/eeg/sub-14_ses-05_task-verbalWM_run-01_events.tsv?versionId=j0ffhGoNBjqtC2I6rpTKs9tcF1wMYdL7
    sub-14/ses-05/ieeg/sub-14_ses-05_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "e2394878bdc5639f95fd042ce0b5675600d4db380721c034210d9827a828de10"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-05/ieeg/sub-14_ses-05_task-verbalWM_run-01_channels.tsv?versionId=r2E8i_sQwHO3EhCtvqSi7cYS7puvNoX2
    sub-14/ses-05/ieeg/sub-14_ses-05_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-05/ieeg/sub-14_ses-05_task-verbalWM_run-01_electrodes.json?versionId=rNwvnhADOA5Anx6J4uPsXQmUZfHDXcwR
    sub-14/ses-05/ieeg/sub-14_ses-05_task-verbalWM_run-01_electrodes.tsv:
      size: 7256
      sha256: "a620d3db1237e7282c64857adfcc85a5438262b68ef0ca2f58a4b1664ceb5a9b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-05/ieeg/sub-14_ses-05_task-verbalWM_run-01_electrodes.tsv?versionId=s4jFgNToWs.d2wrg7E54Tz4sNK6iZ56Q
    sub-14/ses-05/ieeg/sub-14_ses-05_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-05/ieeg/sub-14_ses-05_task-verbalWM_run-01_events.json?versionId=2xl_e_iXH5oOp0dWzR4HpeEAXdyp96bq
    sub-14/ses-05/ieeg/sub-14_ses-05_task-verbalWM_run-01_events.tsv:
      size: 2517
      sha256: "48abf6f08f952a102bf30222dd04dc4224ff8ecfc99a1737d47ea8d062c52a2c"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-05/ieeg/sub-14_ses-05_task-verbalWM_run-01_events.tsv?versionId=_k32WIFSBTSA2jiti2O6IcXX8JxF4jVt
    sub-14/ses-05/ieeg/sub-14_ses-05_task-verbalWM_run-01_ieeg.edf:
      size: 196624640
      sha256: "bca567e374ebbe6dfc76f121a5db60fb3c97a2772c909571f4038836dffb4bfa"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-05/ieeg/sub-14_ses-05_task-verbalWM_run-01_ieeg.edf?versionId=YdY6QiOS.B08852wVVbLEh9EkxsPSd1Z
    sub-14/ses-05/ieeg/sub-14_ses-05_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "af01ad8acb1c3f20456b8c54f5f4e0a1fb04003bfd1b3a5bef6cda978396a16f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-05/ieeg/sub-14_ses-05_task-verbalWM_run-01_ieeg.json?versionId=eeiqTsRyNdurzW86kHLRAUMLI5_lnt6o
    sub-14/ses-05/sub-14_ses-05_scans.tsv:
      size: 87
      sha256: "b65b72f6ad7b9a7b60dc6d44fbc20f32a823c00dc344cbdbc9b1ef6799ab458d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-05/sub-14_ses-05_scans.tsv?versionId=s86rKlKTwVYfb7T.WfFvhkTqGFHL3ZFB
    sub-14/ses-06/eeg/sub-14_ses-06_task-verbalWM_run-01_channels.tsv:
      size: 607
      sha256: "931308e0b2f31d36d4a88efd7ff502f79f5bcbe3a192a77b9f0382a7cb7e5cf0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-06/eeg/sub-14_ses-06_task-verbalWM_run-01_channels.tsv?versionId=ugcFAeiL9NIzNCXTMCkG3heokefqXoOS
    sub-14/ses-06/eeg/sub-14_ses-06_task-verbalWM_run-01_eeg.edf:
      size: 67205632
      sha256: "07da535072f87aebf8f1e0dbb2f5d656d4a343e6b94c7c5534bc608aec5e19f8"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-06/eeg/sub-14_ses-06_task-verbalWM_run-01_eeg.edf?versionId=.pa_HwLQ2EDtUE9ihLBO00JlPNuRnQXo
    sub-14/ses-06/eeg/sub-14_ses-06_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "02978babbbe14cb0d6dcf0c0b44e4917a46a4a3612252ac72e4e23fc6cee0f95"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-06/eeg/sub-14_ses-06_task-verbalWM_run-01_eeg.json?versionId=5Rs1SR7ZsUGUMZxW8f_IhAT4o6YjFkEX
    sub-14/ses-06/eeg/sub-14_ses-06_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-06/eeg/sub-14_ses-06_task-verbalWM_run-01_events.json?versionId=Rw6V5f2.wxwEA_P0rkJ_uTFL4ejcNCA5
    sub-14/ses-06/eeg/sub-14_ses-06_task-verbalWM_run-01_events.tsv:
      size: 2623
      sha256: "564218a875d61039871aa622cd9a4e354e0668ff9d0706bd13fc20d8d5f3cae0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-06/eeg/sub-14_ses-06_task-verbalWM_run-01_events.tsv?versionId=ey7lpJM2pttK7L6bP4awTwXkZbou.g7i
    sub-14/ses-06/ieeg/sub-14_ses-06_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "e2394878bdc5639f95fd042ce0b5675600d4db380721c034210d9827a828de10"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-06/ieeg/sub-14_ses-06_task-verbalWM_run-01_channels.tsv?versionId=6tPeidNzYulNfujMV1HliZxSs5Pm7dwY
    sub-14/ses-06/ieeg/sub-14_ses-06_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-06/ieeg/sub-14_ses-06_task-verbalWM_run-01_electrodes.json?versionId=HwhZMyhB32mmihXVyj7KQthChzVxuRHz
    sub-14/ses-06/ieeg/sub-14_ses-06_task-verbalWM_run-01_electrodes.tsv:
      size: 7256
      sha256: "a620d3db1237e7282c64857adfcc85a5438262b68ef0ca2f58a4b1664ceb5a9b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-06/ieeg/sub-14_ses-06_task-verbalWM_run-01_electrodes.tsv?versionId=orZiFi2vIGKOO2LBEanITTzogSfo6E_u
    sub-14/ses-06/ieeg/sub-14_ses-06_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-06/ieeg/sub-14_ses-06_task-verbalWM_run-01_events.json?versionId=IaigiJvnpfJeaT67DM4V_TCP7xIitn8I
    sub-14/ses-06/ieeg/sub-14_ses-06_task-verbalWM_run-01_events.tsv:
      size: 2623
      sha256: "564218a875d61039871aa622cd9a4e354e0668ff9d0706bd13fc20d8d5f3cae0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-06/ieeg/sub-14_ses-06_task-verbalWM_run-01_events.tsv?versionId=kunrspz1GmMk2xUB6s9EnZOy8pt2zIzN
    sub-14/ses-06/ieeg/sub-14_ses-06_task-verbalWM_run-01_ieeg.edf:
      size: 204816640
      sha256: "727ab49addf81e11f3e998b7a6a67b79cc21fbd7ccc96f5021ea7798fa5b8211"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-06/ieeg/sub-14_ses-06_task-verbalWM_run-01_ieeg.edf?versionId=Rflow1MztET6KIhPLGESFJatzeL9PK_E
    sub-14/ses-06/ieeg/sub-14_ses-06_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "af01ad8acb1c3f20456b8c54f5f4e0a1fb04003bfd1b3a5bef6cda978396a16f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-06/ieeg/sub-14_ses-06_task-verbalWM_run-01_ieeg.json?versionId=Rvfbze28FphGyEaS_c4b75FJWSeiJEQA
    sub-14/ses-06/sub-14_ses-06_scans.tsv:
      size: 87
      sha256: "b67e9af2139ac41fa214bccf70e8ba0bec926203c3c482b740f417cf89816fbb"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-06/sub-14_ses-06_scans.tsv?versionId=0FAPTD9FTSDECH9W7lWR8gC1c4LxZscE
    sub-14/ses-07/eeg/sub-14_ses-07_task-verbalWM_run-01_channels.tsv:
      size: 607
      sha256: "931308e0b2f31d36d4a88efd7ff502f79f5bcbe3a192a77b9f0382a7cb7e5cf0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-07/eeg/sub-14_ses-07_task-verbalWM_run-01_channels.tsv?versionId=2m.CXwi.vustPBEYreEOVHe0iw33.fWu
    sub-14/ses-07/eeg/sub-14_ses-07_task-verbalWM_run-01_eeg.edf:
      size: 67205632
      sha256: "e8edaa4a1ceef8f766205d2ad89b822a9a7026eefea955cf591ee74e966d4fed"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-07/eeg/sub-14_ses-07_task-verbalWM_run-01_eeg.edf?versionId=9lZ7GRw7qEmpFjxGAafaFuvIE25P.YKs
    sub-14/ses-07/eeg/sub-14_ses-07_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "02978babbbe14cb0d6dcf0c0b44e4917a46a4a3612252ac72e4e23fc6cee0f95"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-07/eeg/sub-14_ses-07_task-verbalWM_run-01_eeg.json?versionId=92o4M8Ebrp8hOpFdA.KZb2_YaBYFH6.L
    sub-14/ses-07/eeg/sub-14_ses-07_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-07/eeg/sub-14_ses-07_task-verbalWM_run-01_events.json?versionId=mxbo92emQHoIEAm7AdT2pCxS5veKQWtd
    sub-14/ses-07/eeg/sub-14_ses-07_task-verbalWM_run-01_events.tsv:
      size: 2615
      sha256: "b5378d3535d1318d66e569f41e00ff344b78d335d4540e05a9e3c51dacc39c55"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-07/eeg/sub-14_ses-07_task-verbalWM_run-01_events.tsv?versionId=wZk6ly0BgXjDLmiyOsjiOh6vC6DN1aQx
    sub-14/ses-07/ieeg/sub-14_ses-07_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "e2394878bdc5639f95fd042ce0b5675600d4db380721c034210d9827a828de10"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-07/ieeg/sub-14_ses-07_task-verbalWM_run-01_channels.tsv?versionId=xrpzy0NsyrUP9kKmuQ4X._CWBQnyEtVe
    sub-14/ses-07/ieeg/sub-14_ses-07_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-07/ieeg/sub-14_ses-07_task-verbalWM_run-01_electrodes.json?versionId=Ybr2aUh2iPdmcj9NSSWrlmutqLIPLVRp
    sub-14/ses-07/ieeg/sub-14_ses-07_task-verbalWM_run-01_electrodes.tsv:
      size: 7256
      sha256: "a620d3db1237e7282c64857adfcc85a5438262b68ef0ca2f58a4b1664ceb5a9b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-07/ieeg/sub-14_ses-07_task-verbalWM_run-01_electrodes.tsv?versionId=dgcsHx1zz3t_0lSwdMGyk7FyX1yAYK..
    sub-14/ses-07/ieeg/sub-14_ses-07_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-07/ieeg/sub-14_ses-07_task-verbalWM_run-01_events.json?versionId=8qK4z2Mh38CNQDG.2D9RjbD8cx._Ce8e
    sub-14/ses-07/ieeg/sub-14_ses-07_task-verbalWM_run-01_events.tsv:
      size: 2615
      sha256: "b5378d3535d1318d66e569f41e00ff344b78d335d4540e05a9e3c51dacc39c55"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-07/ieeg/sub-14_ses-07_task-verbalWM_run-01_events.tsv?versionId=MrVg3tpDn4yydd32f_UVVnvrWoKeOr_7
    sub-14/ses-07/ieeg/sub-14_ses-07_task-verbalWM_run-01_ieeg.edf:
      size: 204816640
      sha256: "4d56747f1e4d42b40463473900a1e743fbda42ad06001f97c7b95ed76d0f2f9f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-07/ieeg/sub-14_ses-07_task-verbalWM_run-01_ieeg.edf?versionId=eHoDaC14l7QWOWaHaZkGmfdhVUdunIrg
    sub-14/ses-07/ieeg/sub-14_ses-07_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "af01ad8acb1c3f20456b8c54f5f4e0a1fb04003bfd1b3a5bef6cda978396a16f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-07/ieeg/sub-14_ses-07_task-verbalWM_run-01_ieeg.json?versionId=6v1NhP.8H4cs86_KzsRnbgeoVZIv2TCq
    sub-14/ses-07/sub-14_ses-07_scans.tsv:
      size: 87
      sha256: "1c2061c4e348b3fac2c82120e3bd6cc25dac85e8e2460ec2efe846b60dfed62d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-07/sub-14_ses-07_scans.tsv?versionId=ItWqzksATApGSmBYUp2Bmso7Nof6P0w3
    sub-14/ses-08/eeg/sub-14_ses-08_task-verbalWM_run-01_channels.tsv:
      size: 607
      sha256: "931308e0b2f31d36d4a88efd7ff502f79f5bcbe3a192a77b9f0382a7cb7e5cf0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-08/eeg/sub-14_ses-08_task-verbalWM_run-01_channels.tsv?versionId=k2pCcBWydwboJHL29cGpgnPZSXnU760T
    sub-14/ses-08/eeg/sub-14_ses-08_task-verbalWM_run-01_eeg.edf:
      size: 67205632
      sha256: "47a18a1c5450dab4e5613aed407d7c90f72c23a6a4b5a2cb09af322e5ade51f3"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-08/eeg/sub-14_ses-08_task-verbalWM_run-01_eeg.edf?versionId=2vbZov.zcRmw94K9ZHeI4G8.BGS7Lg1u
    sub-14/ses-08/eeg/sub-14_ses-08_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "02978babbbe14cb0d6dcf0c0b44e4917a46a4a3612252ac72e4e23fc6cee0f95"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-08/eeg/sub-14_ses-08_task-verbalWM_run-01_eeg.json?versionId=PiH_tBJ0nQTkUqwnCZHEtC98xDo5IQTA
    sub-14/ses-08/eeg/sub-14_ses-08_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-08/eeg/sub-14_ses-08_task-verbalWM_run-01_events.json?versionId=n28Ed0FFYTqW3tDG1b7MWUp31SPfR3BC
    sub-14/ses-08/eeg/sub-14_ses-08_task-verbalWM_run-01_events.tsv:
      size: 2614
      sha256: "d11d00cacd8b5d8b6e04c46bba4670263cfbe64fcdd0c6622bf3c485de5198a2"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-08/eeg/sub-14_ses-08_task-verbalWM_run-01_events.tsv?versionId=fymtYPRkl2t56hd9ujE6LMQ3HGhAqbPx
    sub-14/ses-08/ieeg/sub-14_ses-08_task-verbalWM_run-01_channels.tsv:
      size: 1963
      sha256: "e2394878bdc5639f95fd042ce0b5675600d4db380721c034210d9827a828de10"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-08/ieeg/sub-14_ses-08_task-verbalWM_run-01_channels.tsv?versionId=9CtGIofgj2sqnsToAAzHFXlQMQ6QT_nh
    sub-14/ses-08/ieeg/sub-14_ses-08_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-08/ieeg/sub-14_ses-08_task-verbalWM_run-01_electrodes.json?versionId=jCuf902gSuY46IH..uyves6p2YieyjGF
    sub-14/ses-08/ieeg/sub-14_ses-08_task-verbalWM_run-01_electrodes.tsv:
      size: 7256
      sha256: "a620d3db1237e7282c64857adfcc85a5438262b68ef0ca2f58a4b1664ceb5a9b"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-08/ieeg/sub-14_ses-08_task-verbalWM_run-01_electrodes.tsv?versionId=LpwrEwU6CVNje8BDB7xDRaKQJ8ocYheW
    sub-14/ses-08/ieeg/sub-14_ses-08_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-08/ieeg/sub-14_ses-08_task-verbalWM_run-01_events.json?versionId=FUyvpoUDc9xkLKMA2ujRBRsjX8afk_8q
    sub-14/ses-08/ieeg/sub-14_ses-08_task-verbalWM_run-01_events.tsv:
      size: 2614
      sha256: "d11d00cacd8b5d8b6e04c46bba4670263cfbe64fcdd0c6622bf3c485de5198a2"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-08/ieeg/sub-14_ses-08_task-verbalWM_run-01_events.tsv?versionId=bujsjEgn5k7gxfE2HnWVgpnw1y3Qij06
    sub-14/ses-08/ieeg/sub-14_ses-08_task-verbalWM_run-01_ieeg.edf:
      size: 204816640
      sha256: "5ed0b43235de531d721a176cbf0d08c02b8ada378106580ae855bb4043a2f699"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-08/ieeg/sub-14_ses-08_task-verbalWM_run-01_ieeg.edf?versionId=MdcuEuU9fMmZsrZWSC5_d9bhKxljxtA7
    sub-14/ses-08/ieeg/sub-14_ses-08_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "af01ad8acb1c3f20456b8c54f5f4e0a1fb04003bfd1b3a5bef6cda978396a16f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-08/ieeg/sub-14_ses-08_task-verbalWM_run-01_ieeg.json?versionId=rZG3qnJrf7RYzqDny0JPZWuMl_vtCnvC
    sub-14/ses-08/sub-14_ses-08_scans.tsv:
      size: 87
      sha256: "5615299a71b2b15e93be6f22c534803852ccb5215d95b3c2bcd83ab63c64607a"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/ses-08/sub-14_ses-08_scans.tsv?versionId=UoXUVX3HYj.aA136rZ1jBJ6i02y2pATY
    sub-14/sub-14_sessions.tsv:
      size: 245
      sha256: "0c604cb2f6ffe63aaa6a4a2f6060d6a0d0d88b1ebe31ac67baad2959e85d4183"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-14/sub-14_sessions.tsv?versionId=LNv.Iusj.OJPHBMj.crYS.N_lyIvuuEm
    sub-15/ses-01/eeg/sub-15_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 659
      sha256: "a3ff95a5eafc0e2e5d6a9139068be076d590f1d09d0f007d9b042839a689b1ad"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-01/eeg/sub-15_ses-01_task-verbalWM_run-01_channels.tsv?versionId=kvxyEd.3vGdjcRsKtMs6muomH7S5MnNk
    sub-15/ses-01/eeg/sub-15_ses-01_task-verbalWM_run-01_eeg.edf:
      size: 75372544
      sha256: "678043851cc692a5b0eb79800309a5977b8dd907a63736096dfe900fea0f4205"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-01/eeg/sub-15_ses-01_task-verbalWM_run-01_eeg.edf?versionId=jcdJSHGrt8KX8fzBpdZOVKJObROB2EkD
    sub-15/ses-01/eeg/sub-15_ses-01_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "1b71e35d620b454cba650429a8cdf58ba3a975e507dbf53f30b2ffc82511b854"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-01/eeg/sub-15_ses-01_task-verbalWM_run-01_eeg.json?versionId=IEYopsM0hc.ql0aymustgOpi_GGHg_gL
    sub-15/ses-01/eeg/sub-15_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-01/eeg/sub-15_ses-01_task-verbalWM_run-01_events.json?versionId=J1d2B.oaavzGgvaSV9dh0RmU0J1S9FOx
    sub-15/ses-01/eeg/sub-15_ses-01_task-verbalWM_run-01_events.tsv:
      size: 3333
      sha256: "f7271d690ff2b3452b38e3c168916249cc939cce4c61f4e5e1b4d98d34e137d1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-01/eeg/sub-15_ses-01_task-verbalWM_run-01_events.tsv?versionId=9xzmsb3nbOAliyAllF.D1Z2jk95dImzs
    sub-15/ses-01/ieeg/sub-15_ses-01_task-verbalWM_run-01_channels.tsv:
      size: 1899
      sha256: "4922c7e953925e2abf5b9fbed5b30b623689e709c482191c878bc2f607b4d1ca"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-01/ieeg/sub-15_ses-01_task-verbalWM_run-01_channels.tsv?versionId=sjOQPBd0vEnJf5Uc3m2o.JUixrnAtmJC
    sub-15/ses-01/ieeg/sub-15_ses-01_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-01/ieeg/sub-15_ses-01_task-verbalWM_run-01_electrodes.json?versionId=vzmcP_8lkMxwCfjxU3yAqfCBcPpOaGMR
    sub-15/ses-01/ieeg/sub-15_ses-01_task-verbalWM_run-01_electrodes.tsv:
      size: 6896
      sha256: "6635c69b5cf6a4230500bb4bf561b5142d1ee7ed3cc7fd7d7871a1410e066cc2"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-01/ieeg/sub-15_ses-01_task-verbalWM_run-01_electrodes.tsv?versionId=hBvVFDNM9slHTwZK2keJOePXQnwbfzgZ
    sub-15/ses-01/ieeg/sub-15_ses-01_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-01/ieeg/sub-15_ses-01_task-verbalWM_run-01_events.json?versionId=4MNU2SdvnSdCTRPFRM0A_IZN7_ljvb1.
    sub-15/ses-01/ieeg/sub-15_ses-01_task-verbalWM_run-01_events.tsv:
      size: 3333
      sha256: "f7271d690ff2b3452b38e3c168916249cc939cce4c61f4e5e1b4d98d34e137d1"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-01/ieeg/sub-15_ses-01_task-verbalWM_run-01_events.tsv?versionId=KiB9WDMBArLBtJrrmrny__Gx4N8Pa6Dp
    sub-15/ses-01/ieeg/sub-15_ses-01_task-verbalWM_run-01_ieeg.edf:
      size: 209731840
      sha256: "2ebe85148032627c6e5dd8e44b9dbab5603e74a5fb07a2d902a740e2b914531f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-01/ieeg/sub-15_ses-01_task-verbalWM_run-01_ieeg.edf?versionId=ggtsNXYaL865y7bbblC6StMtlWC_siaO
    sub-15/ses-01/ieeg/sub-15_ses-01_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "094e0c0dbcac74d29c319da8390855e40829f406dde7fcb63b86512b69f4c202"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-01/ieeg/sub-15_ses-01_task-verbalWM_run-01_ieeg.json?versionId=6JSp4QkDxB4iLHIWHcwmhelnYlKiP7Vo
    sub-15/ses-01/sub-15_ses-01_scans.tsv:
      size: 87
      sha256: "4ea450a75cab11577378cf9eecab6a7c58901359601dce57dec7d8574a89bde6"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-01/sub-15_ses-01_scans.tsv?versionId=A0v6_F70zB9Ph7ho6ARwWjtxgu4L4UNc
    sub-15/ses-02/eeg/sub-15_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 659
      sha256: "a3ff95a5eafc0e2e5d6a9139068be076d590f1d09d0f007d9b042839a689b1ad"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-02/eeg/sub-15_ses-02_task-verbalWM_run-01_channels.tsv?versionId=rlUcj_pbWsv5XAOa0zqcaBwY1z4cKnov
    sub-15/ses-02/eeg/sub-15_ses-02_task-verbalWM_run-01_eeg.edf:
      size: 75372544
      sha256: "a38eeb658aaff0dbd33bb438d2e9ddba07ad9c5df66d6cae686f0d7866199c33"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-02/eeg/sub-15_ses-02_task-verbalWM_run-01_eeg.edf?versionId=KrnhWZyhqL.ENiWu.aw_x0sndYCNxEKT
    sub-15/ses-02/eeg/sub-15_ses-02_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "1b71e35d620b454cba650429a8cdf58ba3a975e507dbf53f30b2ffc82511b854"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-02/eeg/sub-15_ses-02_task-verbalWM_run-01_eeg.json?versionId=_JniDBH2M9MwycbfaT7IJ7a5Tqwxcw.x
    sub-15/ses-02/eeg/sub-15_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-02/eeg/sub-15_ses-02_task-verbalWM_run-01_events.json?versionId=80bv44ttze.FLQdy6gnpeRGlMDO2V2t2
    sub-15/ses-02/eeg/sub-15_ses-02_task-verbalWM_run-01_events.tsv:
      size: 3339
      sha256: "4f971d70f7a5a45348cdf9b6110fd7aae90eb4b48d0a1e1f630cfeb3e3278992"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-02/eeg/sub-15_ses-02_task-verbalWM_run-01_events.tsv?versionId=mh94DCyc0aI3zmAG180tiC_hBxLHnWT3
    sub-15/ses-02/ieeg/sub-15_ses-02_task-verbalWM_run-01_channels.tsv:
      size: 1899
      sha256: "4922c7e953925e2abf5b9fbed5b30b623689e709c482191c878bc2f607b4d1ca"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-02/ieeg/sub-15_ses-02_task-verbalWM_run-01_channels.tsv?versionId=7irqHWlHHhUFlvLMPXGspyO4fYgfYW_F
    sub-15/ses-02/ieeg/sub-15_ses-02_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-02/ieeg/sub-15_ses-02_task-verbalWM_run-01_electrodes.json?versionId=bJjk1OroOqo4LXGsr_zRP5JW7zzzCafZ
    sub-15/ses-02/ieeg/sub-15_ses-02_task-verbalWM_run-01_electrodes.tsv:
      size: 6896
      sha256: "6635c69b5cf6a4230500bb4bf561b5142d1ee7ed3cc7fd7d7871a1410e066cc2"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-02/ieeg/sub-15_ses-02_task-verbalWM_run-01_electrodes.tsv?versionId=zdOmsIsRQ177B43k4GMFQVPFbPrqSJlg
    sub-15/ses-02/ieeg/sub-15_ses-02_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-02/ieeg/sub-15_ses-02_task-verbalWM_run-01_events.json?versionId=GrPa2DMXa_AMgl5tVM4oh1fCEZrWSV8Z
    sub-15/ses-02/ieeg/sub-15_ses-02_task-verbalWM_run-01_events.tsv:
      size: 3339
      sha256: "4f971d70f7a5a45348cdf9b6110fd7aae90eb4b48d0a1e1f630cfeb3e3278992"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-02/ieeg/sub-15_ses-02_task-verbalWM_run-01_events.tsv?versionId=vWc0tfIp1gevu5CUA1iSAQVt1ZEocsTz
    sub-15/ses-02/ieeg/sub-15_ses-02_task-verbalWM_run-01_ieeg.edf:
      size: 209731840
      sha256: "59f1bcd5561a7989c78da935262f7f32a2750249265369608e804b46f47af4be"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-02/ieeg/sub-15_ses-02_task-verbalWM_run-01_ieeg.edf?versionId=_o5CEu9_zBhBkCOP19RnHPXXpeAlct3G
    sub-15/ses-02/ieeg/sub-15_ses-02_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "094e0c0dbcac74d29c319da8390855e40829f406dde7fcb63b86512b69f4c202"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-02/ieeg/sub-15_ses-02_task-verbalWM_run-01_ieeg.json?versionId=yOjTHseSWsTKkz27jbjrCp4ZmEh4HFx2
    sub-15/ses-02/sub-15_ses-02_scans.tsv:
      size: 87
      sha256: "e96820b7b3b7b4740bb2b2de2d04327e53a02b99db45c4f27e8803c9a17313dd"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-02/sub-15_ses-02_scans.tsv?versionId=eiNpKeJRXL2OmRTq.6ORhKJPrQeKFhBg
    sub-15/ses-03/eeg/sub-15_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 659
      sha256: "a3ff95a5eafc0e2e5d6a9139068be076d590f1d09d0f007d9b042839a689b1ad"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-03/eeg/sub-15_ses-03_task-verbalWM_run-01_channels.tsv?versionId=IbcBxNlIAbSOvEtenkBAQnyTN8CgNQYS
    sub-15/ses-03/eeg/sub-15_ses-03_task-verbalWM_run-01_eeg.edf:
      size: 75372544
      sha256: "3375022662e02bae06cd0189f46971bb3d31d127f42276aac1ba1da9261dc16d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-03/eeg/sub-15_ses-03_task-verbalWM_run-01_eeg.edf?versionId=1Mu1QnORuw.4d3wDJXmW4UDTa1yza10s
    sub-15/ses-03/eeg/sub-15_ses-03_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "1b71e35d620b454cba650429a8cdf58ba3a975e507dbf53f30b2ffc82511b854"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-03/eeg/sub-15_ses-03_task-verbalWM_run-01_eeg.json?versionId=dKWNfBNoIKyesysSZ_YpkSOPB_H0dVfS
    sub-15/ses-03/eeg/sub-15_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-03/eeg/sub-15_ses-03_task-verbalWM_run-01_events.json?versionId=_C731mP427IbeH6SgOAZfyMUShHkW9nt
    sub-15/ses-03/eeg/sub-15_ses-03_task-verbalWM_run-01_events.tsv:
      size: 3332
      sha256: "a63e8d8bf2baec6d3a1292234a22825e1aa3d024f4dfa4e422e0d73ba65e0dcc"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-03/eeg/sub-15_ses-03_task-verbalWM_run-01_events.tsv?versionId=LA_hgFNVvspSkrKLa2lZKMQrBA7anBPN
    sub-15/ses-03/ieeg/sub-15_ses-03_task-verbalWM_run-01_channels.tsv:
      size: 1899
      sha256: "4922c7e953925e2abf5b9fbed5b30b623689e709c482191c878bc2f607b4d1ca"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-03/ieeg/sub-15_ses-03_task-verbalWM_run-01_channels.tsv?versionId=sJzT_U3aU0Q11hB6oh01OYIHvk.ebYLc
    sub-15/ses-03/ieeg/sub-15_ses-03_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-03/ieeg/sub-15_ses-03_task-verbalWM_run-01_electrodes.json?versionId=MhrLJhyQOiUyoOT_XY6unA6NTo7RnIq_
    sub-15/ses-03/ieeg/sub-15_ses-03_task-verbalWM_run-01_electrodes.tsv:
      size: 6896
      sha256: "6635c69b5cf6a4230500bb4bf561b5142d1ee7ed3cc7fd7d7871a1410e066cc2"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-03/ieeg/sub-15_ses-03_task-verbalWM_run-01_electrodes.tsv?versionId=kLp5G58UYgWdTjpJwjXCoPTSiqLetwNS
    sub-15/ses-03/ieeg/sub-15_ses-03_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-03/ieeg/sub-15_ses-03_task-verbalWM_run-01_events.json?versionId=xAAQ0Q6SqrQuAegNCqoZaym4ib.QJgMu
    sub-15/ses-03/ieeg/sub-15_ses-03_task-verbalWM_run-01_events.tsv:
      size: 3332
      sha256: "a63e8d8bf2baec6d3a1292234a22825e1aa3d024f4dfa4e422e0d73ba65e0dcc"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-03/ieeg/sub-15_ses-03_task-verbalWM_run-01_events.tsv?versionId=vDgSGh.neRTPsfqXQi9KgHd.9fOG_mp7
    sub-15/ses-03/ieeg/sub-15_ses-03_task-verbalWM_run-01_ieeg.edf:
      size: 209731840
      sha256: "2544179efe79adf52e24f0e79f27f2946eccd849959dd19762d58827afa7e37f"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-03/ieeg/sub-15_ses-03_task-verbalWM_run-01_ieeg.edf?versionId=j.3JQQF7VHVCUcJpfKyLzC9xaVSiKfW.
    sub-15/ses-03/ieeg/sub-15_ses-03_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "094e0c0dbcac74d29c319da8390855e40829f406dde7fcb63b86512b69f4c202"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-03/ieeg/sub-15_ses-03_task-verbalWM_run-01_ieeg.json?versionId=VVEnqFFxjCKcte8QGI64BCeG.eRd523v
    sub-15/ses-03/sub-15_ses-03_scans.tsv:
      size: 87
      sha256: "15f45b4c88509a58dd741d5fcd098fcc6a4dac0ad0c5b6d3a9c1c82ff5e78008"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-03/sub-15_ses-03_scans.tsv?versionId=gq92zL8ipshXyriS0wsJrMuTYwOieYm_
    sub-15/ses-04/eeg/sub-15_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 659
      sha256: "a3ff95a5eafc0e2e5d6a9139068be076d590f1d09d0f007d9b042839a689b1ad"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-04/eeg/sub-15_ses-04_task-verbalWM_run-01_channels.tsv?versionId=p7rmCJjBhrfUxYqZxy4lLm3PGOHXERT_
    sub-15/ses-04/eeg/sub-15_ses-04_task-verbalWM_run-01_eeg.edf:
      size: 75372544
      sha256: "2f92e138e95e5bf88a022b9ed1c1d04f58a537e0e699c79695519f86ca3b110d"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-04/eeg/sub-15_ses-04_task-verbalWM_run-01_eeg.edf?versionId=1Poyz0QP8h2D.u.UPYMWrDEWR3EI.Azz
    sub-15/ses-04/eeg/sub-15_ses-04_task-verbalWM_run-01_eeg.json:
      size: 1377
      sha256: "1b71e35d620b454cba650429a8cdf58ba3a975e507dbf53f30b2ffc82511b854"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-04/eeg/sub-15_ses-04_task-verbalWM_run-01_eeg.json?versionId=kqfOpEJ2aA1rfo2zkJkezTMC_0lBDu1i
    sub-15/ses-04/eeg/sub-15_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-04/eeg/sub-15_ses-04_task-verbalWM_run-01_events.json?versionId=r458Grqw4M3fiUZyKYfF4k3Ls2c2mlK0
    sub-15/ses-04/eeg/sub-15_ses-04_task-verbalWM_run-01_events.tsv:
      size: 3318
      sha256: "de03a91c867f2aeb725252bd38375f4767c474fceb99816e8b233ff8de3e7da6"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-04/eeg/sub-15_ses-04_task-verbalWM_run-01_events.tsv?versionId=1hCAuVdNu1NWYUlT_mgZt4fzdHwy2LdV
    sub-15/ses-04/ieeg/sub-15_ses-04_task-verbalWM_run-01_channels.tsv:
      size: 1899
      sha256: "4922c7e953925e2abf5b9fbed5b30b623689e709c482191c878bc2f607b4d1ca"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-04/ieeg/sub-15_ses-04_task-verbalWM_run-01_channels.tsv?versionId=3XmycwuKBR2tjPCQiWnIe8MT681NMNPn
    sub-15/ses-04/ieeg/sub-15_ses-04_task-verbalWM_run-01_electrodes.json:
      size: 915
      sha256: "d1408905944bd20d2b66c494a0d16ba97f6993814bfcf86cc3e0c9d6827443a5"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-04/ieeg/sub-15_ses-04_task-verbalWM_run-01_electrodes.json?versionId=FE.eywoaT5a_fshhCtxZf6TQc0cYRTso
    sub-15/ses-04/ieeg/sub-15_ses-04_task-verbalWM_run-01_electrodes.tsv:
      size: 6896
      sha256: "6635c69b5cf6a4230500bb4bf561b5142d1ee7ed3cc7fd7d7871a1410e066cc2"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-04/ieeg/sub-15_ses-04_task-verbalWM_run-01_electrodes.tsv?versionId=_aiR4TTUavuLufeJXyKdUR1d8sSuvPV9
    sub-15/ses-04/ieeg/sub-15_ses-04_task-verbalWM_run-01_events.json:
      size: 1732
      sha256: "51d89dec211364085b88fc3f52ec4e180d1ddd0b11c262f41beb3bce6cab3595"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-04/ieeg/sub-15_ses-04_task-verbalWM_run-01_events.json?versionId=BN0titvnLlP3f7peoG5SRNF1L3vF81Wz
    sub-15/ses-04/ieeg/sub-15_ses-04_task-verbalWM_run-01_events.tsv:
      size: 3318
      sha256: "de03a91c867f2aeb725252bd38375f4767c474fceb99816e8b233ff8de3e7da6"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-04/ieeg/sub-15_ses-04_task-verbalWM_run-01_events.tsv?versionId=0PCVftIN25NO4SA6mYQrM7ASt1u0Pqik
    sub-15/ses-04/ieeg/sub-15_ses-04_task-verbalWM_run-01_ieeg.edf:
      size: 209731840
      sha256: "36be824f20042028d6718c84d19304b83ba65531cdcfcc3825dbeb59f6300c60"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-04/ieeg/sub-15_ses-04_task-verbalWM_run-01_ieeg.edf?versionId=RNciqBw0fDNyZeGl_lq6PFvX5uY1l6ut
    sub-15/ses-04/ieeg/sub-15_ses-04_task-verbalWM_run-01_ieeg.json:
      size: 1366
      sha256: "094e0c0dbcac74d29c319da8390855e40829f406dde7fcb63b86512b69f4c202"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-04/ieeg/sub-15_ses-04_task-verbalWM_run-01_ieeg.json?versionId=wFiDjFQxCl0ACJkCLggZGKCMslxXo7_K
    sub-15/ses-04/sub-15_ses-04_scans.tsv:
      size: 87
      sha256: "32a746c82cc202cf10d62b68158eac9b5dc39e636e061fe507f8bcabb8d5baf0"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/ses-04/sub-15_ses-04_scans.tsv?versionId=CHOxDEz8GPsw7eiNklPz78VyyAe2Q4FE
    sub-15/sub-15_sessions.tsv:
      size: 133
      sha256: "da22930a53b2d0dabe94a6ed5c3788a4b573de8f3491d121866fccbd4cab32a8"
      url: https://s3.amazonaws.com/openneuro.org/ds004752/sub-15/sub-15_sessions.tsv?versionId=kukXP_jZ1RSEu_xEp8IxzXiz1xJv7FyN
  ds006392:
    CHANGES:
      size: 76
      sha256: "9522637b47a144eb20f1a7468a97a32af43c717ec58a9f20312d0d7efa1db421"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/CHANGES?versionId=pc0r99X3D4kaXHoWXBnBP8M.Rj2UjT6c
    README:
      size: 1356
      sha256: "cde3af86219f459bcb814adb321cc5bce37d15779bf42367bd6601d72fddcdc9"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/README?versionId=lgoEPRP60FCBiZzY2uzlneByQk6mJl8z
    dataset_description.json:
      size: 1117
      sha256: "b3d62b58416b7b3a355d69d26b79e5de216735e89550c62c3bc7889ac3a60e2b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/dataset_description.json?versionId=a.ovoD0m_PKYNZNHTcDrgPTHBbUwri5W
    participants.json:
      size: 118
      sha256: "28975050817011644991c4860a2760257a857f82b844b61b2c18ab03966e3cd4"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/participants.json?versionId=ST97QzHFCmwurREEcMlzCW4Zte31qzki
    participants.tsv:
      size: 33
      sha256: "2013006166d47a8c4d3bdce36527a3e8cad82c772f3b03e62fe6d23b80df1b4b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/participants.tsv?versionId=T9i3XNGnx8H3fi5aboQASCoo1ZUmnaJX
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_coordsystem.json:
      size: 315
      sha256: "1f60d6c124ba8c18dcb797cffc8c5cd2be3dcadb84fa6ba0d4910c13551948bd"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_coordsystem.json?versionId=_n4be8Fm8RUW8.DUIM3i1sw_if1jp_0s
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_electrodes.json:
      size: 1466
      sha256: "1f4e843007182178ee580fa5ce3cb7f1b144ef131c5b3795652219ffcc850f86"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_electrodes.json?versionId=Gyvgbf2mjaSifRWLqg7EPyuFgnapxDEm
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_electrodes.tsv:
      size: 12910
      sha256: "26d2e3c8cb03f90d042de836ef7d1ee594c26ea5d805153424886c0196f76cc7"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_electrodes.tsv?versionId=XBSd0pDq.skNXSeQ7zHT9b6bJVQ3zLV2
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_events.json:
      size: 1120
      sha256: "9cfb34ad184d8883558a93d3f2e9e7fb8df6efbf11d913ca668b7b16a5953b5f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_events.json?versionId=mXCFPP4jCrQdLz7LKHscoG8I5uzVh_ZQ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_events.tsv:
      size: 527
      sha256: "fb9835b4debc66af1a90ffec7430fc0c41ef0459a0409d6522c61b8acd00156e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_events.tsv?versionId=DmvHL5sxlrZsl8DfqCx3Te6TkpEI6TQw
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.json:
      size: 465
      sha256: "3c05f7727995410aba3da790dcfdb2fe83be5742018f1b2ba31c61ee661568f4"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.json?versionId=KzkWKw.VMC0qbqIlCF0HU1zdYs5p4G_A
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/C3.timd/C3-000000.segd/C3-000000.tdat:
      size: 132952
      sha256: "053ecd534d138bc832ad02c53181526e6b05e1be577a488a2225a99ec5475481"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/C3.timd/C3-000000.segd/C3-000000.tdat?versionId=z9PFm0z3c_.H72d1rw1i5ziSdCJ4b81z
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/C3.timd/C3-000000.segd/C3-000000.tidx:
      size: 11832
      sha256: "739066d873e2e0d4bcdb7499e70b1d96288b4c853666098a871eff385d64b70f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/C3.timd/C3-000000.segd/C3-000000.tidx?versionId=LChk20VkDDf_ursjrE9ojyeG7Re2Vqo5
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/C3.timd/C3-000000.segd/C3-000000.tmet:
      size: 16384
      sha256: "1c6c3e0af5150c4291d9c40c5e921d8c1c160001d835cbfa814f58627e2d47bb"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/C3.timd/C3-000000.segd/C3-000000.tmet?versionId=mJb0Y7rAim5bb_1DvgWja3ZWtTz5AR5G
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/C4.timd/C4-000000.segd/C4-000000.tdat:
      size: 132456
      sha256: "d736bd113ae79bae4e7bcf0f618eb6824c4c0422ca9af37682ce749235bfe51f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/C4.timd/C4-000000.segd/C4-000000.tdat?versionId=FG6bwC_JEeZFLk2BqVVDO4d0HZCCToor
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/C4.timd/C4-000000.segd/C4-000000.tidx:
      size: 11832
      sha256: "4360b83871ba9c9b1f977a164c117c510568d62cc9ebaa8306a8f05bb400e3bc"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/C4.timd/C4-000000.segd/C4-000000.tidx?versionId=GS03jRmeoCRtofiPM3NJMlex.NsQxYv9
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/C4.timd/C4-000000.segd/C4-000000.tmet:
      size: 16384
      sha256: "b6f8dc5273f3a43ad9ab8f81e0afac991a6bac96dbd02ffa7d50ef1db0920fb8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/C4.timd/C4-000000.segd/C4-000000.tmet?versionId=NKwugKksX5kFM0MYDkhyOFXFigHDwjMt
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/CZ.timd/CZ-000000.segd/CZ-000000.tdat:
      size: 131280
      sha256: "8ae9819dd343c9c78143cb2f22b9afd6d59de5468164de4daab6f0694db7eb48"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/CZ.timd/CZ-000000.segd/CZ-000000.tdat?versionId=cyXgvfkDpooPk7Iw4NrO06D1s5WlCn8w
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/CZ.timd/CZ-000000.segd/CZ-000000.tidx:
      size: 11832
      sha256: "fa53df19446bc8c5393f87281c95197aa2af4911cd1bb9078086eee83e71ed1a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/CZ.timd/CZ-000000.segd/CZ-000000.tidx?versionId=5gZj_zZY.KqBoSpFYE56Gia0YEawUQn1
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/CZ.timd/CZ-000000.segd/CZ-000000.tmet:
      size: 16384
      sha256: "6e69c044716aae7430798794bfdae47bf9073de1b170b5cdc1fa82812e4fc15c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/CZ.timd/CZ-000000.segd/CZ-000000.tmet?versionId=yreXI.A3.3iempaXxl8TGgH7gI9PZHeP
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ECG.timd/ECG-000000.segd/ECG-000000.tdat:
      size: 220048
      sha256: "0de3535784f1e74d9c3a0f2ad73a8634bcc28356b1b49c20cc23fd5b95267f9c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ECG.timd/ECG-000000.segd/ECG-000000.tdat?versionId=GO.OmjH1tTPfgMeqNGqSO7WumzEayOsD
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ECG.timd/ECG-000000.segd/ECG-000000.tidx:
      size: 11832
      sha256: "94f0f510b9af393ffca024b65614e6aab192e32880525e4aa68d5855f375f5c6"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ECG.timd/ECG-000000.segd/ECG-000000.tidx?versionId=5f1wRTY_IlHjyn_6CnDYREWqnrNbPrau
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ECG.timd/ECG-000000.segd/ECG-000000.tmet:
      size: 16384
      sha256: "d5e3f5aa3b5fb0ba6532813cd125a46638851c7984c76771d405413ce5cf15b1"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ECG.timd/ECG-000000.segd/ECG-000000.tmet?versionId=Cq94BQBe5sU4sOIjTlMGdkt0FtPNrMnP
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F3.timd/F3-000000.segd/F3-000000.tdat:
      size: 131712
      sha256: "c6aa705debc1a463c48f71f6aca7d01a62b6156e07a69d0eac5ca61b8d8779af"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F3.timd/F3-000000.segd/F3-000000.tdat?versionId=kxCyDDcIwJ1ZIBgRe.hjMFwMxxiEaEYA
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F3.timd/F3-000000.segd/F3-000000.tidx:
      size: 11832
      sha256: "8b07ba4aae95aa45dff2b8175f8d41ce5e356e6b5fd49cf7ae4cb0f59ae8df9e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F3.timd/F3-000000.segd/F3-000000.tidx?versionId=xor6kuV7uDMa5IhrE4eUMbTHqDmppwfV
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F3.timd/F3-000000.segd/F3-000000.tmet:
      size: 16384
      sha256: "616869dddd39f7deeea37bd2116d2113edf91e3db2314a409c7ec717b5478761"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F3.timd/F3-000000.segd/F3-000000.tmet?versionId=lmhZJrQbSy0PMiy0QUJ1_cDcj7.Nwcir
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F4.timd/F4-000000.segd/F4-000000.tdat:
      size: 134824
      sha256: "4a53593a6d31c896ba8c39585254653a285dda60d4aee89d036404f0bb1e4b87"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F4.timd/F4-000000.segd/F4-000000.tdat?versionId=QocxRgN40K6goH23zTepKkOejUN5VfzB
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F4.timd/F4-000000.segd/F4-000000.tidx:
      size: 11832
      sha256: "1ff62f949753a8ece3d2e848cbaeaab17c6a2da2aec3b7cb385edf8d339add11"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F4.timd/F4-000000.segd/F4-000000.tidx?versionId=_ZEwyc7f_34AZ2ZikvXRBDXJoPvT9Ls7
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F4.timd/F4-000000.segd/F4-000000.tmet:
      size: 16384
      sha256: "56b1bfd2b27c12d935028be57ef01ec6500cff979c20658d257c1dc2e0f7b15f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F4.timd/F4-000000.segd/F4-000000.tmet?versionId=HUwMqWW80yCZrUVED7yG7eE4RjLN9O9c
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F7.timd/F7-000000.segd/F7-000000.tdat:
      size: 136632
      sha256: "69550d228237aa074eefccc7a6210ad923efd2deb9d4eae6705c9ce7bba126de"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F7.timd/F7-000000.segd/F7-000000.tdat?versionId=uMQq68KyZPf7_qrDWsI__5QuYpN4VuMV
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F7.timd/F7-000000.segd/F7-000000.tidx:
      size: 11832
      sha256: "20fcee9007a21e7ccdf66c5303f7ad10e13169ff318c041b94946b49e7fee6ea"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F7.timd/F7-000000.segd/F7-000000.tidx?versionId=cczyZH9Yse6QEXAIFlRbqI2sw5Nz_9R0
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F7.timd/F7-000000.segd/F7-000000.tmet:
      size: 16384
      sha256: "b9f91e5e17d6875aaf41913522279e9d27028965f41c52c6b0c17744892344bf"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F7.timd/F7-000000.segd/F7-000000.tmet?versionId=i_c8c5juEM.eK8tRqxAFRQ93CaLHsyQ9
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F8.timd/F8-000000.segd/F8-000000.tdat:
      size: 322864
      sha256: "fc4b3678ed0370ef1f222e5c5c8c7095868712114405939ede44363d97a67b57"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F8.timd/F8-000000.segd/F8-000000.tdat?versionId=ewr0YYqd79Dxgl_ny4T1xLEUqi5cMUlF
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F8.timd/F8-000000.segd/F8-000000.tidx:
      size: 11832
      sha256: "fd1caf437bdf17eb72b7902fc910756cdc4e18d7a4defd74c4f197bd75f4c04a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F8.timd/F8-000000.segd/F8-000000.tidx?versionId=_hGNz8HgH60mkXXM9uq5XIex7LnyiV7I
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F8.timd/F8-000000.segd/F8-000000.tmet:
      size: 16384
      sha256: "92ca3720d7250b1eb376958074b91ae428911bff60f36e917e1369014c85186d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/F8.timd/F8-000000.segd/F8-000000.tmet?versionId=v6tb3KGagev3X4iP2bOYVtyLg90sNfyK
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FP1.timd/FP1-000000.segd/FP1-000000.tdat:
      size: 297872
      sha256: "2e59b14ed41ec1d3600a7a3b4f441d97d37ce139fbb35ae68a4d9dbf19b27902"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FP1.timd/FP1-000000.segd/FP1-000000.tdat?versionId=Le47XGEuCuWTsdFQSBJ6XrR5pKtI7lSQ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FP1.timd/FP1-000000.segd/FP1-000000.tidx:
      size: 11832
      sha256: "9dc2cdd1b69770c13939e7c4d832756bcdcb769a9658298695adf91ea6cad349"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FP1.timd/FP1-000000.segd/FP1-000000.tidx?versionId=3cyeSkOJfyoiTp.5Q9f4Mhf.PDuYI63J
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FP1.timd/FP1-000000.segd/FP1-000000.tmet:
      size: 16384
      sha256: "27410da6c6bdc69c347dc196623f9b5997662c44581fee7cb30d29e93fd6cbe4"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FP1.timd/FP1-000000.segd/FP1-000000.tmet?versionId=s4b7bsq2t3AaiP1GmxeZPrGJ5etMZGKz
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FP2.timd/FP2-000000.segd/FP2-000000.tdat:
      size: 301320
      sha256: "4730be57d0bc309e529ef2197624b42e1a4c2cf2d6872459843376f27f6e3a9f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FP2.timd/FP2-000000.segd/FP2-000000.tdat?versionId=f0m.tpQIzg0aTVwwS9RGJlRgxlEYxrsk
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FP2.timd/FP2-000000.segd/FP2-000000.tidx:
      size: 11832
      sha256: "3eecad6ac6207cde0d3aa4900b81fb776ada54ef7ea67a752cff191788ca89be"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FP2.timd/FP2-000000.segd/FP2-000000.tidx?versionId=a.ksxR4m60BxvoSHvdEKWlTpQbYCw.B3
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FP2.timd/FP2-000000.segd/FP2-000000.tmet:
      size: 16384
      sha256: "a4e838b009e36489f0804b00d55b91eb661892fcf68f8c4e318abc6a6dd790d3"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FP2.timd/FP2-000000.segd/FP2-000000.tmet?versionId=A3kmyEo.pduUN.lB84P6LHvEgtSherwj
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FPZ.timd/FPZ-000000.segd/FPZ-000000.tdat:
      size: 305696
      sha256: "0b0fbebc732de65503216d0499c3af0e2940888b78598d181ed35c1bab60682f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FPZ.timd/FPZ-000000.segd/FPZ-000000.tdat?versionId=uWLo4bvJLJOSR2PyziFNg8bgteuKeMbf
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FPZ.timd/FPZ-000000.segd/FPZ-000000.tidx:
      size: 11832
      sha256: "22f93d2e46342247822d78368f59ca0d6d661af13ac2f53cda3aef3bb26893db"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FPZ.timd/FPZ-000000.segd/FPZ-000000.tidx?versionId=qKtEIKuBrTCEz911Zbho5Jb0sei7.M48
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FPZ.timd/FPZ-000000.segd/FPZ-000000.tmet:
      size: 16384
      sha256: "5f81cc18d40e40ca161e1a5b127d8ccb6b4082583539e45c1ac73e561d688e00"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FPZ.timd/FPZ-000000.segd/FPZ-000000.tmet?versionId=fQrfhrel6LSplSs3DGZuS5QIyGDL_7pP
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FZ.timd/FZ-000000.segd/FZ-000000.tdat:
      size: 309464
      sha256: "02406cd03888d8a5c816a9b7fc23936c5a444ca3dc7066fa264d71d18a39df8f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FZ.timd/FZ-000000.segd/FZ-000000.tdat?versionId=nief9HaGwEaL8oyFWuKpOkFI1..xKvK2
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FZ.timd/FZ-000000.segd/FZ-000000.tidx:
      size: 11832
      sha256: "4e76304b3e32814211b95632ff6110718f0f152a4ca6392da8de4656b6df923e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FZ.timd/FZ-000000.segd/FZ-000000.tidx?versionId=lRanYWgK0K0TiUvOmzlsKw_g9SQumJXl
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FZ.timd/FZ-000000.segd/FZ-000000.tmet:
      size: 16384
      sha256: "4b922e851fe15a51207492545d67002bf9cfdc9ccdb92cf7e238dd374491f182"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/FZ.timd/FZ-000000.segd/FZ-000000.tmet?versionId=b5ckQND77P4ST7CGLOyeT8b2vAfPRLnu
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/O1.timd/O1-000000.segd/O1-000000.tdat:
      size: 305056
      sha256: "f1beb3784f5489067fce82c61e1f9c756e8184211ce0c83fb1d2cc6950c6286e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/O1.timd/O1-000000.segd/O1-000000.tdat?versionId=lDv7kgGMU23sIUDfWSrd535DhLVHxMdZ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/O1.timd/O1-000000.segd/O1-000000.tidx:
      size: 11832
      sha256: "4937548593d595b6835473ea58b173ed7f20a718054ce2dae6ccc0e52d10fae8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/O1.timd/O1-000000.segd/O1-000000.tidx?versionId=PChuVJEBO3HFtK_XlDxq734_mzWcuzj2
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/O1.timd/O1-000000.segd/O1-000000.tmet:
      size: 16384
      sha256: "306cc5bc48c83a9f761cf43b3a2b8c7704533caea1053e1479be3a4707d28613"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/O1.timd/O1-000000.segd/O1-000000.tmet?versionId=z4aFX.XfesPUyXhDHuIAyGCrWksYLn_O
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/O2.timd/O2-000000.segd/O2-000000.tdat:
      size: 130456
      sha256: "7f0c44c0176a7f6cd54c07bddba8a90442db59059ac2dda6b7020b270318337e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/O2.timd/O2-000000.segd/O2-000000.tdat?versionId=2a5ZU8zUZCpUnLoVw2c7Ou2KbEIVlcF9
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/O2.timd/O2-000000.segd/O2-000000.tidx:
      size: 11832
      sha256: "1cd959351baee333f27872e28c8b634144df8d35c078165659df60fbaf6c8b49"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/O2.timd/O2-000000.segd/O2-000000.tidx?versionId=_yzyFcDakQKm4NqzH0FgyQ.mksYGsl96
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/O2.timd/O2-000000.segd/O2-000000.tmet:
      size: 16384
      sha256: "49caf3ed5e1ca65e0dd3e79c5a177da8518a29f2bb6b31c82b585408f856730f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/O2.timd/O2-000000.segd/O2-000000.tmet?versionId=r1js9U16oqvRWSS2hNtVtTmUqaqlQZwk
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/OZ.timd/OZ-000000.segd/OZ-000000.tdat:
      size: 133536
      sha256: "b40925664534eea4c45c09cc1b979afca6eda99a7e7dc6ca3070fa825fd46256"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/OZ.timd/OZ-000000.segd/OZ-000000.tdat?versionId=sZuMkcNnBRPJXnZe6v_EPHifzywnb4G5
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/OZ.timd/OZ-000000.segd/OZ-000000.tidx:
      size: 11832
      sha256: "3023164bcae4d0157a3462a9326c2b750aabe2e78eb425d13f12ddf9ab9b96c6"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/OZ.timd/OZ-000000.segd/OZ-000000.tidx?versionId=3SNY4R_eAhH5ZGRg6Z9W59yuEVRzx49J
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/OZ.timd/OZ-000000.segd/OZ-000000.tmet:
      size: 16384
      sha256: "4219f146bb3012e54d98ae873e8f48ea0d178f54d2ea588ec684b276205a6c3e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/OZ.timd/OZ-000000.segd/OZ-000000.tmet?versionId=1lR0XaK4uDEWIeibaV4K6gIKTDd7lKnr
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P3.timd/P3-000000.segd/P3-000000.tdat:
      size: 133992
      sha256: "2cd596aa6fd5871801c651b6bd5c26b529dcf6728be6fa3afea23e1b0ebcc7a3"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P3.timd/P3-000000.segd/P3-000000.tdat?versionId=nqRhaifFkgVSXeYVNk1rv9dqn7wPdraC
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P3.timd/P3-000000.segd/P3-000000.tidx:
      size: 11832
      sha256: "cbfac51278e7aef59e4f9bc945ad3aa33055aba813d11e5b31325c1d20aaab59"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P3.timd/P3-000000.segd/P3-000000.tidx?versionId=HULc9BMKl9eVhfk8JC3aT1Ay0WU.UubV
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P3.timd/P3-000000.segd/P3-000000.tmet:
      size: 16384
      sha256: "b1393fe0ea7b909bbd05401ee80275a46e03fb6d430eb367cc614fc65dec94cf"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P3.timd/P3-000000.segd/P3-000000.tmet?versionId=jnCAWW6aAoHtQWzFl2kGbq17j17jcVQQ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P4.timd/P4-000000.segd/P4-000000.tdat:
      size: 131840
      sha256: "b506c0f83ec59a3f88452060466c8b1e17ddd9a7202de195308b7cd3b5013ae3"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P4.timd/P4-000000.segd/P4-000000.tdat?versionId=Y_N_ME92_0fqB_mlBq4T1LQ9A5zatzni
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P4.timd/P4-000000.segd/P4-000000.tidx:
      size: 11832
      sha256: "d8508cf42e3b78092852724ae5fa193c9fb015d2654fbc5b8f6fc0bb50fb37ef"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P4.timd/P4-000000.segd/P4-000000.tidx?versionId=qfpTZbdznAPhovsi5qzzf_bSOI5CiQA4
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P4.timd/P4-000000.segd/P4-000000.tmet:
      size: 16384
      sha256: "a8312a72402f14725607836d1b8b3ef447afe7e8fd7642198dd6ba7bd4cce115"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P4.timd/P4-000000.segd/P4-000000.tmet?versionId=nY97XcP0fB2jw2D0ZvZnw0T9wlCE1iBU
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P7.timd/P7-000000.segd/P7-000000.tdat:
      size: 133072
      sha256: "0207101154485549bcceb72dd7b9a744050e3c9e5ced7a456e2da32159edbd92"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P7.timd/P7-000000.segd/P7-000000.tdat?versionId=D1ZuzzgVJm2Vph2JCY70KUvpw4seGCL5
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P7.timd/P7-000000.segd/P7-000000.tidx:
      size: 11832
      sha256: "e4af7e06d4c367f55623f31b27b91e7cef1cdfb6548f4b777091c12543520b53"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P7.timd/P7-000000.segd/P7-000000.tidx?versionId=udpuSpwBOQn2CCnfhoD7A1JfM0NUjCRE
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P7.timd/P7-000000.segd/P7-000000.tmet:
      size: 16384
      sha256: "a0d513bc5c46ac85c1f2cb745f3c88857e6b76ad0038493968c78cb2b9a235a6"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P7.timd/P7-000000.segd/P7-000000.tmet?versionId=H9hS03hgTBCle52v6bswBs9dPqae8W_c
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P8.timd/P8-000000.segd/P8-000000.tdat:
      size: 133512
      sha256: "2bd365a0d663986eab316c849700c99f5cd0f62357c37cd197f8c98f165c1894"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P8.timd/P8-000000.segd/P8-000000.tdat?versionId=wN2RqaM.nG2CXYTGb81hh6NmLj1r55Go
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P8.timd/P8-000000.segd/P8-000000.tidx:
      size: 11832
      sha256: "59772e1375221b525e669950ae35251fb520528377b188aebdc474a9ae826c51"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P8.timd/P8-000000.segd/P8-000000.tidx?versionId=1fD5.uljlYiB1FR7fb.1MVbVVXH93rIj
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P8.timd/P8-000000.segd/P8-000000.tmet:
      size: 16384
      sha256: "0dcf79a37155e765d88930bb6aec6943df04c450328e86e4c607d95916d930a4"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/P8.timd/P8-000000.segd/P8-000000.tmet?versionId=aQ39UAA7orWC0ogk13uECqqOE8.mPq2P
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/PZ.timd/PZ-000000.segd/PZ-000000.tdat:
      size: 130088
      sha256: "214e1221e43fd917bc568789c12e3eb40d4990bc640eaf61f6b296dac438e716"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/PZ.timd/PZ-000000.segd/PZ-000000.tdat?versionId=rjlayDJnfs8aN9.SW5y8ayTteFisR3U.
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/PZ.timd/PZ-000000.segd/PZ-000000.tidx:
      size: 11832
      sha256: "d03df877bfe8f386dcd95353bed72fbdd1343469cd1561e944ac3e9dbf9578a5"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/PZ.timd/PZ-000000.segd/PZ-000000.tidx?versionId=0ty2isdwIInlhBwQiJwmDJcX4WmKJcuJ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/PZ.timd/PZ-000000.segd/PZ-000000.tmet:
      size: 16384
      sha256: "e4131ca4d71e6f408a0b97c74ae11941891a72273a5b7ccb972e2bc860ea9911"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/PZ.timd/PZ-000000.segd/PZ-000000.tmet?versionId=tdR0NNFDRMtoTJ6naV_lq1xrYSixgBEe
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA1.timd/RA1-000000.segd/RA1-000000.tdat:
      size: 140880
      sha256: "c9ca6c0ec7eff46e9abb1844a0f597a57e5e5727cb59ac487a8f2116c9c4f5e4"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA1.timd/RA1-000000.segd/RA1-000000.tdat?versionId=Y8F33Q2.vr9u0kImQw0_dw24fHyHYkrC
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA1.timd/RA1-000000.segd/RA1-000000.tidx:
      size: 11832
      sha256: "d7f1b3a7af1d3d6dfefb1bc201656a27d784194bf35db3d03e94bb22b6fb6e3b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA1.timd/RA1-000000.segd/RA1-000000.tidx?versionId=x4O9SKgOUwPztyrJB4VQcLiRCoieDqBU
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA1.timd/RA1-000000.segd/RA1-000000.tmet:
      size: 16384
      sha256: "a3d4d3c323d2a5d9a9cc3ecd98a53a62375cc628be6c24357bf24fe0be982cbb"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA1.timd/RA1-000000.segd/RA1-000000.tmet?versionId=f6ixJTCLNcq98tYws6hASuKLAbKB_5FN
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA10.timd/RA10-000000.segd/RA10-000000.tdat:
      size: 138040
      sha256: "8e4a60c7ba755a5b8db2142e6a0f6336dbd35260a25e7e677fe8a15775df2a2e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA10.timd/RA10-000000.segd/RA10-000000.tdat?versionId=Wr0.xHCLLjw1Ppjt4gMjMDZ3WwZB8uPS
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA10.timd/RA10-000000.segd/RA10-000000.tidx:
      size: 11832
      sha256: "67783b1f3727a6076fb8a9d5a9e3d56d5d5bf8a04ac78890fee162683b1c7a8d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA10.timd/RA10-000000.segd/RA10-000000.tidx?versionId=R4i10VdVVUG.9Yd5TrVmSkwHUA9Ph4c5
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA10.timd/RA10-000000.segd/RA10-000000.tmet:
      size: 16384
      sha256: "0f8f2cd385f72134d0aebca1949335cf4947a09648a6bdcd616101de8bd095c1"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA10.timd/RA10-000000.segd/RA10-000000.tmet?versionId=zWuaXgf5YvGH.xTge3zWkDpQa1.6N4Zp
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA11.timd/RA11-000000.segd/RA11-000000.tdat:
      size: 137728
      sha256: "ef8d27666d45b9d03ba3399b30347ef43720dc76931c4f38aacbc4d502d43d57"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA11.timd/RA11-000000.segd/RA11-000000.tdat?versionId=w6nvg2HsvJkZXlemQnjDZ6.v1HkvdeaV
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA11.timd/RA11-000000.segd/RA11-000000.tidx:
      size: 11832
      sha256: "b14eb593577dc8dcfb3cbe6598f811e5e0c8be82481b0a020c0d3953ad600fda"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA11.timd/RA11-000000.segd/RA11-000000.tidx?versionId=EQGEfYF7GiMWzbdqxcqtl1Tim8UmXIVZ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA11.timd/RA11-000000.segd/RA11-000000.tmet:
      size: 16384
      sha256: "c6ec807e7854d3d89571b14eef5e4ba72f9bcaeac1735911299ba0075469725c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA11.timd/RA11-000000.segd/RA11-000000.tmet?versionId=EUKNS0lYO5vIcXpBj2kj3yurQrYWxCSt
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA12.timd/RA12-000000.segd/RA12-000000.tdat:
      size: 137096
      sha256: "365416e54ffe3a3dac5bd337cf573e4a23c334905fa5c6b07ddad78144a51b26"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA12.timd/RA12-000000.segd/RA12-000000.tdat?versionId=tLXhdqll3cNyFvFT4CfRdTqvKvtRuBlu
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA12.timd/RA12-000000.segd/RA12-000000.tidx:
      size: 11832
      sha256: "9430c86eb700885bb7c00af44ff892ce1ff1970e3afbc38a1583bbb86fdc2ffe"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA12.timd/RA12-000000.segd/RA12-000000.tidx?versionId=R_hYAplZ0jNPV0SHYcEF67pPeqGixBer
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA12.timd/RA12-000000.segd/RA12-000000.tmet:
      size: 16384
      sha256: "0498f2104540a37076cba26f60952bf99721a733a2f8757e46a41b8e5a4a3475"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA12.timd/RA12-000000.segd/RA12-000000.tmet?versionId=cv65KtH0gwdRJn3d27Km4Mer4dAnkmYl
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA13.timd/RA13-000000.segd/RA13-000000.tdat:
      size: 134432
      sha256: "87447b4859c93c700db15afd4a67bc8de2453b9ceeb4f33457f84201518b7f2b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA13.timd/RA13-000000.segd/RA13-000000.tdat?versionId=D.PrLHzTWsZ.73DjXAWmkgTT_xWXCjq5
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA13.timd/RA13-000000.segd/RA13-000000.tidx:
      size: 11832
      sha256: "4786bdb0c9162562e8cd4f5d8e6002767c97118c35f1ffa793fae6e5ab39fece"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA13.timd/RA13-000000.segd/RA13-000000.tidx?versionId=p.KYX4PHVVVu4PT4lIuWJoUgurvlZD04
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA13.timd/RA13-000000.segd/RA13-000000.tmet:
      size: 16384
      sha256: "31c537cf316b137fc1b727275e9481fda7cf7f418333a6298d23a2b67dd4349c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA13.timd/RA13-000000.segd/RA13-000000.tmet?versionId=YDFHBNkaB4A7f3R7bjjnLBiNujW5ZsU_
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA14.timd/RA14-000000.segd/RA14-000000.tdat:
      size: 131720
      sha256: "eceb6f2f8658b5cc664f8e996627b7bccacb68f419496743dbd24c43ed1ee28e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA14.timd/RA14-000000.segd/RA14-000000.tdat?versionId=P1pzsBNIYdfZ9OfrKh0WnGCBwC74aBkC
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA14.timd/RA14-000000.segd/RA14-000000.tidx:
      size: 11832
      sha256: "022cb3fb847c14836e0543c8c6aba7f3ae13af9565ed908250ec5e6fabaa6580"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA14.timd/RA14-000000.segd/RA14-000000.tidx?versionId=XwOu2_IJSi0Kp2dqLzUcsBxRowLsRO0Z
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA14.timd/RA14-000000.segd/RA14-000000.tmet:
      size: 16384
      sha256: "e2f54626320d0d721d2d0c97685a6c2f1d6b873d11892ef730bb90b5627d8de2"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA14.timd/RA14-000000.segd/RA14-000000.tmet?versionId=OlnMaSKkgBp3OSB5zgHy9oy_PwuzXXzX
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA2.timd/RA2-000000.segd/RA2-000000.tdat:
      size: 139736
      sha256: "e22d5a4561e6bf906bfd15617215c0773ab30880c904064e557f6475a30ef075"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA2.timd/RA2-000000.segd/RA2-000000.tdat?versionId=S8YIILlY7wmNEdYC8x_5OUEhfrDo27EO
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA2.timd/RA2-000000.segd/RA2-000000.tidx:
      size: 11832
      sha256: "d82b6bfd0038d175c9cd71e5038d0e7437bff57a1ed7ca4dcf50558f4c9bac10"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA2.timd/RA2-000000.segd/RA2-000000.tidx?versionId=xd1Q3kCf1T_BzE6du4TCgT13T5QbM7Zr
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA2.timd/RA2-000000.segd/RA2-000000.tmet:
      size: 16384
      sha256: "8c01e6e83cd6798c180cbf71437c98d8aecd036fb22bebe4576a9c69a68745ed"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA2.timd/RA2-000000.segd/RA2-000000.tmet?versionId=Zf2WbTMjOCx1U0NG4i386w3LD8ZXsRPR
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA3.timd/RA3-000000.segd/RA3-000000.tdat:
      size: 137912
      sha256: "b71db09bd71b1df5edc00a8fb9e638a352dcb3743b50ca960d958705a45487bf"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA3.timd/RA3-000000.segd/RA3-000000.tdat?versionId=hXBRu2A51.5C_7dD.jO08BehOFqfu7se
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA3.timd/RA3-000000.segd/RA3-000000.tidx:
      size: 11832
      sha256: "c705f9750d0af96a20a0837bb19ab58419c652ee36d4e78f76a876b20f151c12"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA3.timd/RA3-000000.segd/RA3-000000.tidx?versionId=IZOqCV3293uhclNeCkzRh39D3JHKYf2o
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA3.timd/RA3-000000.segd/RA3-000000.tmet:
      size: 16384
      sha256: "f20a6beaf4e3d5b898d04b19212e82e9ee301e8e5b016a01574dfd2b0ddc28e7"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA3.timd/RA3-000000.segd/RA3-000000.tmet?versionId=Jcbr7412ElzJdXKbz_FhiqNuU0r0unZf
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA4.timd/RA4-000000.segd/RA4-000000.tdat:
      size: 137296
      sha256: "be6ce26dbf84391d829de2bce96bee8d249160fd72a6143776457d7fbad95377"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA4.timd/RA4-000000.segd/RA4-000000.tdat?versionId=5irCbDUvxBQwaO_H.B3JZFWU4dUyj5UO
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA4.timd/RA4-000000.segd/RA4-000000.tidx:
      size: 11832
      sha256: "2115b0207d7b7b138a077e725ceb61001f5f9b006baf3cb2636b4fc00bb86edf"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA4.timd/RA4-000000.segd/RA4-000000.tidx?versionId=ep27ffuDayFy2_9FB2.yRvKaFycf0Kgc
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA4.timd/RA4-000000.segd/RA4-000000.tmet:
      size: 16384
      sha256: "8990ca13c4eb337a5f9000c2767e2335b9c208ddfa60b8732362136aac20478b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA4.timd/RA4-000000.segd/RA4-000000.tmet?versionId=Dxb6xIFQpOsoPAmY6dDgXFpnlkKv7_iV
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA5.timd/RA5-000000.segd/RA5-000000.tdat:
      size: 136664
      sha256: "7b57c482a678e85929bb136c24f78d7257f3860061f178902696442b1c42cd7e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA5.timd/RA5-000000.segd/RA5-000000.tdat?versionId=p2pLbWG0jrakHpACbheTni12Llc8XNTQ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA5.timd/RA5-000000.segd/RA5-000000.tidx:
      size: 11832
      sha256: "f6c0247af4fe756c9da4dea65345171b2c929e3dc57d44653e6f5f2f2560a5b1"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA5.timd/RA5-000000.segd/RA5-000000.tidx?versionId=pVILB_T59Ibyd_cMfLAAklWJ4p4Wmpgt
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA5.timd/RA5-000000.segd/RA5-000000.tmet:
      size: 16384
      sha256: "5aaa4ffd40d4ff843e392ad15bfa536278722f6e3a038e2f4023c24e55e207b2"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA5.timd/RA5-000000.segd/RA5-000000.tmet?versionId=MkeYoxhkMYfKbJpShFT.5DOTmfYMcM1o
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA6.timd/RA6-000000.segd/RA6-000000.tdat:
      size: 136408
      sha256: "5902108dd04dc1f161efecf38f75e4cf6c1ea15a9bcabb2ca1bd7565cbbec9e0"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA6.timd/RA6-000000.segd/RA6-000000.tdat?versionId=LYSEEEsWaRruA_ixWnxZdKKuR3Qrhlva
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA6.timd/RA6-000000.segd/RA6-000000.tidx:
      size: 11832
      sha256: "a4bdbe4747bca07c0ccd6fc2c2f52fe16f590f33afadae377d85ab429fd78ef4"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA6.timd/RA6-000000.segd/RA6-000000.tidx?versionId=5evl1fhf6tAKqoki3dRNBZRQ_rRDboFr
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA6.timd/RA6-000000.segd/RA6-000000.tmet:
      size: 16384
      sha256: "42d54f4a465002ba35fd9919f736986eb6612d846b488db7c1470b264d369295"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA6.timd/RA6-000000.segd/RA6-000000.tmet?versionId=zCMVkvms71L06Kp_.30UsljbJMGU854k
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA7.timd/RA7-000000.segd/RA7-000000.tdat:
      size: 136600
      sha256: "0c01bf410bfd2520ac56d23ccd798d7f228ed080d071d3536d2ee2ccbed3a230"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA7.timd/RA7-000000.segd/RA7-000000.tdat?versionId=Y5cAwz2JWMSc24LlnXTsWp5B6FKzzdt_
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA7.timd/RA7-000000.segd/RA7-000000.tidx:
      size: 11832
      sha256: "9cb27aada95ced56c2ca2a95950862fb22c12e7c8c5d4f09489f91f2735971cc"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA7.timd/RA7-000000.segd/RA7-000000.tidx?versionId=GaDyvkdxqV_9skubGjku8Haxx3xtsrs3
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA7.timd/RA7-000000.segd/RA7-000000.tmet:
      size: 16384
      sha256: "b8958348dcc326f7527bd7ef76af91f08b2b86d46e1a083c68ba4cf4edc4a9ac"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA7.timd/RA7-000000.segd/RA7-000000.tmet?versionId=GcCpcp4mcUR2F5m0_ofCXpZbOHlnMUu7
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA8.timd/RA8-000000.segd/RA8-000000.tdat:
      size: 136864
      sha256: "59047b97c3cb62d893399fb6f169180b5b598eb3c7562590a4843b590fe0296b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA8.timd/RA8-000000.segd/RA8-000000.tdat?versionId=7J6r5CSfHeXe2TWflawJFUxVvo05dIux
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA8.timd/RA8-000000.segd/RA8-000000.tidx:
      size: 11832
      sha256: "94d48e7c0cbb125d5fdf84a53a3c42a5ce36f6fde945cd6b3d875a37c7a5a5ef"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA8.timd/RA8-000000.segd/RA8-000000.tidx?versionId=ViIu5tcy5xfs2pyktfwbCo0j31K_r52T
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA8.timd/RA8-000000.segd/RA8-000000.tmet:
      size: 16384
      sha256: "547290c5f4a696efe6bc4d7fb3cb6a44aea45cab717e8b3217210c2074f5f070"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA8.timd/RA8-000000.segd/RA8-000000.tmet?versionId=jjWOSKhYdGClG3ywAvkdlcEVmMQf7pmF
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA9.timd/RA9-000000.segd/RA9-000000.tdat:
      size: 137432
      sha256: "d2ab867ff2ddaca7f87442598ac7a89ed0742f4fe494e98c739ab2dccfc083dd"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA9.timd/RA9-000000.segd/RA9-000000.tdat?versionId=4A7Sz4m3Efflp3urgNSkGT5hi2n7cueA
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA9.timd/RA9-000000.segd/RA9-000000.tidx:
      size: 11832
      sha256: "54a5f2826c56df557e9e0d6da471572e4eb8b91bb8a546e1fdf963eb138ce3b9"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA9.timd/RA9-000000.segd/RA9-000000.tidx?versionId=WnTd8uV0yft4r65bkJEAqyXk6PnlC53d
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA9.timd/RA9-000000.segd/RA9-000000.tmet:
      size: 16384
      sha256: "82f7e219be82ba2730b1b7a6589dff6b227fe636eb1f048f72d65fd227988db2"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RA9.timd/RA9-000000.segd/RA9-000000.tmet?versionId=07ia90yO4l9r6BuiZrGL_x0pSH0i6f10
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO1.timd/RAO1-000000.segd/RAO1-000000.tdat:
      size: 135200
      sha256: "d2b9f74eca4f0ec31b5086d7d8238f4807f0a1b2da6289d9db8987aca7847776"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO1.timd/RAO1-000000.segd/RAO1-000000.tdat?versionId=JUxnbHE0FUvfoTwpNRMskGNOvDoxjtke
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO1.timd/RAO1-000000.segd/RAO1-000000.tidx:
      size: 11832
      sha256: "9a0770244891cdb6e2b0fbafa38fe5ac085adcfcb1211c77726aa5c0522672c7"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO1.timd/RAO1-000000.segd/RAO1-000000.tidx?versionId=deNmbIKqZ8mTlrPzugAepeEZoNe9tP0P
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO1.timd/RAO1-000000.segd/RAO1-000000.tmet:
      size: 16384
      sha256: "91c0c613f71718294dc2c0d051ca5d0730c72cb66f3435862ad42f07c6397c6c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO1.timd/RAO1-000000.segd/RAO1-000000.tmet?versionId=TY79xQxnu8OxDIGwZvyGa01yST2V3z5A
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO10.timd/RAO10-000000.segd/RAO10-000000.tdat:
      size: 132184
      sha256: "0b5fa26313e9c8ccfb5b9e189e336cec96c090a7a77b8c668433450d9ceb12b6"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO10.timd/RAO10-000000.segd/RAO10-000000.tdat?versionId=5oDRN0qdYSdYLGxW0JVmln.qY.kOyBMj
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO10.timd/RAO10-000000.segd/RAO10-000000.tidx:
      size: 11832
      sha256: "dd14d458cb46b5dc71b94182cff6db2f26a3bedb963b4f918165f7bca2450149"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO10.timd/RAO10-000000.segd/RAO10-000000.tidx?versionId=2DOMYh9KWIOSYdQxDLH1UfLS48cThDT.
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO10.timd/RAO10-000000.segd/RAO10-000000.tmet:
      size: 16384
      sha256: "76fa49bf08fd86390f4321a247008be9488602e51bdd41acc274e651d8d85b7d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO10.timd/RAO10-000000.segd/RAO10-000000.tmet?versionId=MtxAb03yEnDVhkNTpsoPo_60nADaPlSj
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO2.timd/RAO2-000000.segd/RAO2-000000.tdat:
      size: 297896
      sha256: "2f9f745a7eb832ef5b17dfacd12c5444dc24fbc0a615c90d00b2d899499b9c8f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO2.timd/RAO2-000000.segd/RAO2-000000.tdat?versionId=syoIW1dPADxfl7JSJQ.8zgotiq0Ht6Sd
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO2.timd/RAO2-000000.segd/RAO2-000000.tidx:
      size: 11832
      sha256: "0bc94df58e001a260155878e4b1605635f66f398f071996f6bda6235310b6121"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO2.timd/RAO2-000000.segd/RAO2-000000.tidx?versionId=sAVyt944ZHldiRWHYsRgeWtX4KUDcPtW
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO2.timd/RAO2-000000.segd/RAO2-000000.tmet:
      size: 16384
      sha256: "b08768863384eec911af23aa6c1b3fcaca85a4d82a120f59e27e35ff00364175"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO2.timd/RAO2-000000.segd/RAO2-000000.tmet?versionId=PhkgIpjMu8Fyz4D7v0p1OIj7agNhwY.p
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO3.timd/RAO3-000000.segd/RAO3-000000.tdat:
      size: 136400
      sha256: "1ae86b207355d54cddd7d1f9cb7f9032513c082bd565463364f2aa25ad55f288"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO3.timd/RAO3-000000.segd/RAO3-000000.tdat?versionId=Iopem5L07sNClPIk73K8uX6nh4J8nJAf
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO3.timd/RAO3-000000.segd/RAO3-000000.tidx:
      size: 11832
      sha256: "5e7ff32767020908bd7d5aa4d2441df5ec4cf4209f7722adcfba01f0e9cf8f9e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO3.timd/RAO3-000000.segd/RAO3-000000.tidx?versionId=BSLKMzPPJLTKVH5Rpj1IuG8Z5jBcFXv7
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO3.timd/RAO3-000000.segd/RAO3-000000.tmet:
      size: 16384
      sha256: "cded34fee72d95402c2933a10c514c8bd4ca6acf165ed17558dfbef0709a4204"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO3.timd/RAO3-000000.segd/RAO3-000000.tmet?versionId=OOGxtL.s7PgfEIsLxRkJkAbm.izeQ63J
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO4.timd/RAO4-000000.segd/RAO4-000000.tdat:
      size: 137048
      sha256: "db9a11ea2e0753573e026ed0aa624a5c5332129c50cce6e561a8c2d82a810d55"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO4.timd/RAO4-000000.segd/RAO4-000000.tdat?versionId=Mw6ctv6oVToDK.Nl1yHC5RgSUVZ1H3xe
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO4.timd/RAO4-000000.segd/RAO4-000000.tidx:
      size: 11832
      sha256: "316cf5b7e1f6cabd585d622b88955dde83792dcfa401b6fffb025d8d2a485dc8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO4.timd/RAO4-000000.segd/RAO4-000000.tidx?versionId=beou3OipG__zWnzQ_bKGMUH4mERVppTB
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO4.timd/RAO4-000000.segd/RAO4-000000.tmet:
      size: 16384
      sha256: "93855ef0a0e69c8dd4837a388cf7bcd4ebfefe076ce24dd270bf0a63db0ec103"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO4.timd/RAO4-000000.segd/RAO4-000000.tmet?versionId=j8o3t7uPA6R48feijlJcCEMUGAD2bo4Y
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO5.timd/RAO5-000000.segd/RAO5-000000.tdat:
      size: 138192
      sha256: "f4925ffc3426cc29e14e56c16039e794ac034bb0c283456341a8a15c53cdf5b5"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO5.timd/RAO5-000000.segd/RAO5-000000.tdat?versionId=JpHtwDzO3rs1OjJJA_8xS5QWHMYjm68c
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO5.timd/RAO5-000000.segd/RAO5-000000.tidx:
      size: 11832
      sha256: "48802aaf8aab2a2861d69bf5d29376f4c3f27d6a08b786cd4ba6cb2aca99cdd7"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO5.timd/RAO5-000000.segd/RAO5-000000.tidx?versionId=0AqzynSkCNO_ORXBRXHsH6oRLd8TkfhU
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO5.timd/RAO5-000000.segd/RAO5-000000.tmet:
      size: 16384
      sha256: "d4aeef1ba37a828106c752d8385aac7a0d7b85bdcb50e74cfba8948fb0c8dfce"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO5.timd/RAO5-000000.segd/RAO5-000000.tmet?versionId=rlzpCwM_bGkHyMhdz2gLZ9N2LTl096BN
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO6.timd/RAO6-000000.segd/RAO6-000000.tdat:
      size: 138928
      sha256: "3d137b7fff297d3b959f55942f5dd2ebecd4b3de012d466cdd1643cd13419868"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO6.timd/RAO6-000000.segd/RAO6-000000.tdat?versionId=f87MT.4S.ozKJzGHq0JUwMogaQcc3Gh8
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO6.timd/RAO6-000000.segd/RAO6-000000.tidx:
      size: 11832
      sha256: "6eabb7178c41e946fc3e9e8c12695aa8dbdb79947f09abc565de51bbc757ce7e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO6.timd/RAO6-000000.segd/RAO6-000000.tidx?versionId=2LxEIZKEPH3pZM2fr6pVDRmfzi9S47K7
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO6.timd/RAO6-000000.segd/RAO6-000000.tmet:
      size: 16384
      sha256: "c1ba7e59d6fcc0e475a9af513785a2fe05a16be842b40183e6177cf2a8a83bbb"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO6.timd/RAO6-000000.segd/RAO6-000000.tmet?versionId=hAc_m4vl5_mLkbZOZRrQ6qZAjgRs76Gm
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO7.timd/RAO7-000000.segd/RAO7-000000.tdat:
      size: 139088
      sha256: "4e6d603ce810025e5ba50c49825942ec70b5cc921205aebbe16746ea8450c0b8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO7.timd/RAO7-000000.segd/RAO7-000000.tdat?versionId=yq3FgtTfapHZkyhG2rA1Q44R.usU3Rn_
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO7.timd/RAO7-000000.segd/RAO7-000000.tidx:
      size: 11832
      sha256: "65bbc4f095745d59fb9d84c0419ce10df741e08204f17d9ca26c0380efae8c71"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO7.timd/RAO7-000000.segd/RAO7-000000.tidx?versionId=D6K80y_T6HB567Fg.T_uoEnUIV9qDX9D
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO7.timd/RAO7-000000.segd/RAO7-000000.tmet:
      size: 16384
      sha256: "b386aea8f50f12a566c4d999fe458ab616285090f24f18600856179491688f2b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO7.timd/RAO7-000000.segd/RAO7-000000.tmet?versionId=EAhH8i9H5v_jMDX.kTP0dR2F0YwP9CFO
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO8.timd/RAO8-000000.segd/RAO8-000000.tdat:
      size: 138328
      sha256: "3faebdb84d4e3fab4941ffcfd962a775a1179d1344f5d309a818f8dee9f41fdf"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO8.timd/RAO8-000000.segd/RAO8-000000.tdat?versionId=X7TIGOyhuDg7Y7tDPPFgU4DmxjzGUS8G
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO8.timd/RAO8-000000.segd/RAO8-000000.tidx:
      size: 11832
      sha256: "c0806d572b3dce596fbf5b4e3c7742b7bc43feac3c1ed3d9db9c9064fea55f70"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO8.timd/RAO8-000000.segd/RAO8-000000.tidx?versionId=WCDkCGahwDQHjoVVI.b0rxw4Vm5du_mD
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO8.timd/RAO8-000000.segd/RAO8-000000.tmet:
      size: 16384
      sha256: "3451a7664934bc132712b844d8d8e441ff7bf0466840d967bc7d98f1dad4f954"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO8.timd/RAO8-000000.segd/RAO8-000000.tmet?versionId=A2bFd4__oQMy6CEJ270ObYgDw9By_i4A
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO9.timd/RAO9-000000.segd/RAO9-000000.tdat:
      size: 134408
      sha256: "3f81b88c62b4ccd85616876b82158fb5422ded03fade06987fe2ba46fa1bf14a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO9.timd/RAO9-000000.segd/RAO9-000000.tdat?versionId=.rXV3iXw6w3dFn3B87q3tbP9_bKwWUTa
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO9.timd/RAO9-000000.segd/RAO9-000000.tidx:
      size: 11832
      sha256: "99291e3f6fc91b6f19c45c429186d26d4a107f75994e70e62487435ce08f4c7b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO9.timd/RAO9-000000.segd/RAO9-000000.tidx?versionId=aLhPb6a8XVgZiyvF9fIgEzK7dCPE8Oog
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO9.timd/RAO9-000000.segd/RAO9-000000.tmet:
      size: 16384
      sha256: "523d4d274a63a8228561e04fb2f7830b5b3d6cc7372e68df6ef12772948d73b2"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RAO9.timd/RAO9-000000.segd/RAO9-000000.tmet?versionId=satceAn7l759pz13_2jVtpxDlDpWjEB3
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB1.timd/RB1-000000.segd/RB1-000000.tdat:
      size: 142296
      sha256: "280151d9e9a544bb868de0f2b1f05fc94b4aad19447c555a3f548e78418d10d1"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB1.timd/RB1-000000.segd/RB1-000000.tdat?versionId=k3xDMKqZAXFmWijGEfFCZgzzux5D5002
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB1.timd/RB1-000000.segd/RB1-000000.tidx:
      size: 11832
      sha256: "fd7e269013d1286c4b6950903f677e2e57e6579e8d70195048d4dc0071518a65"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB1.timd/RB1-000000.segd/RB1-000000.tidx?versionId=hzc2b0Hqn.4GlZ0v0x7Y4GUVHELeeABj
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB1.timd/RB1-000000.segd/RB1-000000.tmet:
      size: 16384
      sha256: "5d6cd1c5fd4b083f0566208e41772aa06d6379bb65d5fa3291acd9703c983e18"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB1.timd/RB1-000000.segd/RB1-000000.tmet?versionId=3l3vkdU_QXHuBqEEhrdZd.snEUtKccMY
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB10.timd/RB10-000000.segd/RB10-000000.tdat:
      size: 137416
      sha256: "c27d694544970ee299cea1c54e07878d606d19d756d605be35f115ffb74349fd"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB10.timd/RB10-000000.segd/RB10-000000.tdat?versionId=x_3NEnA1snjdhT2fa54fsQKVGmIZR1_Y
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB10.timd/RB10-000000.segd/RB10-000000.tidx:
      size: 11832
      sha256: "a37e0ea73a06a30792bf0dbaa5efd13c094b2bba5c8cbd9cec045e9b5bf6974f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB10.timd/RB10-000000.segd/RB10-000000.tidx?versionId=t.qMfv6N33wo0jOt11d2imJivTc6RZmh
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB10.timd/RB10-000000.segd/RB10-000000.tmet:
      size: 16384
      sha256: "f65b9bdfe1a19ab1fa160f78dd91bb7c2e8b2c160dccd3f94469198a2c26fd00"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB10.timd/RB10-000000.segd/RB10-000000.tmet?versionId=sUkI4SatvDMyGN6C_AzRTpID2ar8STGP
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB11.timd/RB11-000000.segd/RB11-000000.tdat:
      size: 137824
      sha256: "1f4424bd35e4b91f028135a38a52d1d26171a8fda7a198fd975222d6c42f2072"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB11.timd/RB11-000000.segd/RB11-000000.tdat?versionId=XE__je.tTCSLS0vlzhihCBO3_9pW9vV7
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB11.timd/RB11-000000.segd/RB11-000000.tidx:
      size: 11832
      sha256: "2a832ea4116a9cf00be98d48ef556fe63e497ba91be2fec5bb6f6fb3be3cea97"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB11.timd/RB11-000000.segd/RB11-000000.tidx?versionId=B0i_Q1pqb0rsso1dhxNEbA7_ewFAuIXI
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB11.timd/RB11-000000.segd/RB11-000000.tmet:
      size: 16384
      sha256: "1202e59a090f04e9732f4693fd75cc437b7f4ce7e1725be69d34500a417579c6"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB11.timd/RB11-000000.segd/RB11-000000.tmet?versionId=kPxwiCX8x6OcFKSrSx_x7eO1dhlvzQyv
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB12.timd/RB12-000000.segd/RB12-000000.tdat:
      size: 138232
      sha256: "67067dc9ce641b2bea3dd18635505a3eec4af6aa73d48c0e97777c994b264d83"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB12.timd/RB12-000000.segd/RB12-000000.tdat?versionId=.WNH0hylanL2Hi1jnob0zoYkXq1zi8h0
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB12.timd/RB12-000000.segd/RB12-000000.tidx:
      size: 11832
      sha256: "77247c128620fd1b25ff0b9dafdfa9ba2a1817dcaca710ef10515352d46ee54c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB12.timd/RB12-000000.segd/RB12-000000.tidx?versionId=.9..Oa3ZoVYmwC3rWNBa5NPd8K7Me4_n
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB12.timd/RB12-000000.segd/RB12-000000.tmet:
      size: 16384
      sha256: "7bc1d9db59b66e935b78a87d522a2bb28a9f9056f0ee3889f6aa999374ea074d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB12.timd/RB12-000000.segd/RB12-000000.tmet?versionId=FVov4W6ZT8t4GlJHO7tF4biZpPqWPhvz
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB13.timd/RB13-000000.segd/RB13-000000.tdat:
      size: 137600
      sha256: "13e6fcaed0f59b3ad76831ff231afe7db2745dda4dacb6c9e684c606172c89bb"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB13.timd/RB13-000000.segd/RB13-000000.tdat?versionId=I5AY_3y9X9KeVaL8rA_m0OMhWWQjE2fq
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB13.timd/RB13-000000.segd/RB13-000000.tidx:
      size: 11832
      sha256: "24e4490bbd290b6b0b813183879ccb8fff345c4221cbe09159c7afaec878664e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB13.timd/RB13-000000.segd/RB13-000000.tidx?versionId=VH8X4pdFHPeMjqlz_pQsk0JWiEb3PTkK
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB13.timd/RB13-000000.segd/RB13-000000.tmet:
      size: 16384
      sha256: "02b7ac0a4539c2bdc4a466c3ed065ad214bf8cba0f1c2fd83f5c7683723b9931"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB13.timd/RB13-000000.segd/RB13-000000.tmet?versionId=BMiHu2zmVqFd5END7q2s03U0pNfit9Zj
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB14.timd/RB14-000000.segd/RB14-000000.tdat:
      size: 137208
      sha256: "91c44e5145922b945c8cf870c4114fcc27230ee933712c38955f1093490b30c7"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB14.timd/RB14-000000.segd/RB14-000000.tdat?versionId=AecAFSYJ411GPXETBT0x4EQkDGyzXmxV
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB14.timd/RB14-000000.segd/RB14-000000.tidx:
      size: 11832
      sha256: "63850e67b4055e46d12df1d06762777d2a1b9f72b201c597047a5e93af8fc982"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB14.timd/RB14-000000.segd/RB14-000000.tidx?versionId=3keL9xtM2TO6WJmePvoaEg9sTJOb7AR7
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB14.timd/RB14-000000.segd/RB14-000000.tmet:
      size: 16384
      sha256: "d14738050abb38c3e3e70bf5f519515f90582f478c42f331325eaa85d4ff47e1"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB14.timd/RB14-000000.segd/RB14-000000.tmet?versionId=mCBeJTAZGUfFXhRiTjOU55Smle1Ipc5D
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB2.timd/RB2-000000.segd/RB2-000000.tdat:
      size: 144816
      sha256: "9dab432075b4cb345b442243730189471d2314a07e5041721118a0ea0cb51d63"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB2.timd/RB2-000000.segd/RB2-000000.tdat?versionId=aJKsD4QwXlNXExZ0SMmX6nqkJg7pa8.Q
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB2.timd/RB2-000000.segd/RB2-000000.tidx:
      size: 11832
      sha256: "a2fd04db1ab8028de1206562da8f0b9552cba3fe4d5f6e8d66761fb255e5f5f0"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB2.timd/RB2-000000.segd/RB2-000000.tidx?versionId=n4C02LjuT1_ALBJ3zkCK9qWnvbf2qDhA
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB2.timd/RB2-000000.segd/RB2-000000.tmet:
      size: 16384
      sha256: "d63a964335da7d201aac4225238c32774de954c5ca1952ed7caca051579fa0ef"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB2.timd/RB2-000000.segd/RB2-000000.tmet?versionId=QEC4TSFNmn3vWUQVlXxLQ8u0cFM9Dy0i
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB3.timd/RB3-000000.segd/RB3-000000.tdat:
      size: 144064
      sha256: "3e3fe8eb1a7b8b60cbc5bb81475c776448125156af8ed86942b1e9aa53fc9b94"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB3.timd/RB3-000000.segd/RB3-000000.tdat?versionId=dQSlNq5uKX71DquC_47lHKYbOzs.1CHi
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB3.timd/RB3-000000.segd/RB3-000000.tidx:
      size: 11832
      sha256: "56ae7965ffacea1ea5f1ea8ae6b5a4eb3e2323a20c22ba549b77baaaa9416cdd"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB3.timd/RB3-000000.segd/RB3-000000.tidx?versionId=4JEKZQYbJ0WaKZyCCLs8jfuB7sfA9A7p
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB3.timd/RB3-000000.segd/RB3-000000.tmet:
      size: 16384
      sha256: "217ee00b318aa0464d09ac1f1d77b2d02ac59f357c83cf55952e7186fea8f416"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB3.timd/RB3-000000.segd/RB3-000000.tmet?versionId=Q76blOwar17RyiMtwG1z3iConQ4_8l1M
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB4.timd/RB4-000000.segd/RB4-000000.tdat:
      size: 142552
      sha256: "35a50ac6c892a7f081d4864a40a692eea0581a3e26884330cc9aa6a9f05e14c5"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB4.timd/RB4-000000.segd/RB4-000000.tdat?versionId=Sm.7Yls2kiNdJ8r20apBBZNO5AAWhvkC
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB4.timd/RB4-000000.segd/RB4-000000.tidx:
      size: 11832
      sha256: "4aa0129f8fcff6b9ffc7ecf3a479a4d38cd9ff2279ff976a823f73038a05d230"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB4.timd/RB4-000000.segd/RB4-000000.tidx?versionId=_lQ9wLGennMhfO3L0ogZQp6fyJ18v7F9
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB4.timd/RB4-000000.segd/RB4-000000.tmet:
      size: 16384
      sha256: "c1d87addefa8279c7577f80ba5c5b9aae1dd0863e38e4118052dfa798d79b843"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB4.timd/RB4-000000.segd/RB4-000000.tmet?versionId=WEFLpYhHS7nFFT.gXjUsGsFqKz6QgVuL
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB5.timd/RB5-000000.segd/RB5-000000.tdat:
      size: 139192
      sha256: "f2b662bb10b79d7a22f7032fd365c91ce9ee2f350f1b330ea29cfda158f1b03b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB5.timd/RB5-000000.segd/RB5-000000.tdat?versionId=AxVxziXWVPlWacoZWlWLqIg4foqXamCp
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB5.timd/RB5-000000.segd/RB5-000000.tidx:
      size: 11832
      sha256: "ce2d444f1c556f3237e169134ec1f68c63aefb397e8ec37fd22eb0df523e7ea9"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB5.timd/RB5-000000.segd/RB5-000000.tidx?versionId=NL4Ksn9uqsRrQjqqtQbDyZf3ZGYNp1zK
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB5.timd/RB5-000000.segd/RB5-000000.tmet:
      size: 16384
      sha256: "c162b6aeb1c72f01754ba2a35db6caef3e13a79cb8f81c9b0cb2491f99ddcf3f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB5.timd/RB5-000000.segd/RB5-000000.tmet?versionId=9BD9G2Z7rRosEu1Prl0ZMpQQyigtzH1m
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB6.timd/RB6-000000.segd/RB6-000000.tdat:
      size: 137808
      sha256: "dd4cdade4028973637c61febb3996c377bc0f5193b812728ad91a2d08263cb84"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB6.timd/RB6-000000.segd/RB6-000000.tdat?versionId=0n9rIsZ0jPYIeT_qStH5u8sj6ItaN_O2
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB6.timd/RB6-000000.segd/RB6-000000.tidx:
      size: 11832
      sha256: "f8f9d20023b57b33609d713fa601d5c8b7efcaaae85dd45244c6e5e80c92f4be"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB6.timd/RB6-000000.segd/RB6-000000.tidx?versionId=4XNI7GucVsN1XRtB2KhpstFCaguD1PdQ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB6.timd/RB6-000000.segd/RB6-000000.tmet:
      size: 16384
      sha256: "4a473c219cf36d19acefb52fac02238dde858878bbe78bce6be95fc9cfd770e8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB6.timd/RB6-000000.segd/RB6-000000.tmet?versionId=99kWfDIkVTDKJJfA7nw0T059iZ.4Qskv
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB7.timd/RB7-000000.segd/RB7-000000.tdat:
      size: 136672
      sha256: "da4a02087af9a0c2a7f838776498dd0d597ecd6cc829f483143ead3c7a02f959"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB7.timd/RB7-000000.segd/RB7-000000.tdat?versionId=DKSTvV.6Fmvnq2vOtv3AbnOuUkIOru7g
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB7.timd/RB7-000000.segd/RB7-000000.tidx:
      size: 11832
      sha256: "731abbef7b45eaad64562995897ca32d205108d25e8a6c4f3f6cb9e94573f5ca"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB7.timd/RB7-000000.segd/RB7-000000.tidx?versionId=sMfULFTwueLKYjUE7nBkI6BjIChQ46_K
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB7.timd/RB7-000000.segd/RB7-000000.tmet:
      size: 16384
      sha256: "bcb0d02e65b7c471515ac84094507b0a1ffcdc365bdb2df2bd6b865290e95670"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB7.timd/RB7-000000.segd/RB7-000000.tmet?versionId=GkJYLzEzcEAWZQ8FTQThlOW_8oRHIpuR
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB8.timd/RB8-000000.segd/RB8-000000.tdat:
      size: 136800
      sha256: "ff512c065938f501a6a2ceafdbd0c9b0cf8b1ac2aa69f766da956bd4d93697eb"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB8.timd/RB8-000000.segd/RB8-000000.tdat?versionId=M3oQussOyOPTakqRv.YR4YpEIqG07vji
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB8.timd/RB8-000000.segd/RB8-000000.tidx:
      size: 11832
      sha256: "84a760e109b74a89b1ee64a30d55a505d07ffd071f6a0f7575d50d3f489ff92b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB8.timd/RB8-000000.segd/RB8-000000.tidx?versionId=Uwb..Zre7hNC4n8LImLa3ytJBjRxvdln
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB8.timd/RB8-000000.segd/RB8-000000.tmet:
      size: 16384
      sha256: "3f1ea5bb67ecde70f0852af9e5476b225b5327a771a18ba8295353568c89f468"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB8.timd/RB8-000000.segd/RB8-000000.tmet?versionId=nJOsryIbegLBcD9dgQ43BeP6OOK2ITmS
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB9.timd/RB9-000000.segd/RB9-000000.tdat:
      size: 137016
      sha256: "d9fa45be4c91e89b3c9f6c6201cf0c185ec54fb35f2e4b9ee4b0accf915f7be3"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB9.timd/RB9-000000.segd/RB9-000000.tdat?versionId=RDATTgUK8MroNheMnO2yN21GYbr3FOJA
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB9.timd/RB9-000000.segd/RB9-000000.tidx:
      size: 11832
      sha256: "13625dcfeb82c92db9a1859226b35b26b510fd2970a710b5e2a7dc9a89a76508"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB9.timd/RB9-000000.segd/RB9-000000.tidx?versionId=ZD_U3PRcjhjq8MxaHg0G3cI0BNnWkmq8
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB9.timd/RB9-000000.segd/RB9-000000.tmet:
      size: 16384
      sha256: "158ec9cd9f9cd4b867d95f07da293c8974bac23606cd1708dc348918d7f78049"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RB9.timd/RB9-000000.segd/RB9-000000.tmet?versionId=XhBmFCDwMiufKJEjs0RtpWbwk3RUqNuY
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC1.timd/RC1-000000.segd/RC1-000000.tdat:
      size: 140344
      sha256: "3b8b76d3b7b621cc12cfd8c59ff377deef485ca2312ac34973a0189b19048e82"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC1.timd/RC1-000000.segd/RC1-000000.tdat?versionId=_kIaO6auyKzfjWR48ppDrnEd7nwNB.lB
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC1.timd/RC1-000000.segd/RC1-000000.tidx:
      size: 11832
      sha256: "451fd21ac7b93cc0715b29530aaa40a7be5380a81a44130f0f8e0b7adf49ae60"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC1.timd/RC1-000000.segd/RC1-000000.tidx?versionId=HrG39dsINAx5uArYXRiDFmwEVoru3P7X
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC1.timd/RC1-000000.segd/RC1-000000.tmet:
      size: 16384
      sha256: "93a14398680cfef1c9c3dee7362b1ff77a0265352d6d09a2eb0e89bf2a24bbe8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC1.timd/RC1-000000.segd/RC1-000000.tmet?versionId=CnX_DI.w4LcxGVrEKynlrhirNpFhIvwU
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC10.timd/RC10-000000.segd/RC10-000000.tdat:
      size: 138552
      sha256: "88c8dd2bcafb4b0b3f6a75e9df586c8c6ca6d10a5b5b1144364c8a67893c0498"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC10.timd/RC10-000000.segd/RC10-000000.tdat?versionId=eoZD5rfpcROl54Kx.avT6rKLDuNniav.
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC10.timd/RC10-000000.segd/RC10-000000.tidx:
      size: 11832
      sha256: "601ef6f3f2950ac525b5054b3e89d58ecf300128db6ad95085eeeb0b3ec6d288"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC10.timd/RC10-000000.segd/RC10-000000.tidx?versionId=BBTAA3p4Cy6A2aQppvPT60eqfx._is7C
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC10.timd/RC10-000000.segd/RC10-000000.tmet:
      size: 16384
      sha256: "8caaa080c5d54bb72ee16be8e53aac05aed6fb6e61ea57cfd001cd2408471b8b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC10.timd/RC10-000000.segd/RC10-000000.tmet?versionId=KW0jNJSvYOxvZl2QSX.htvu6dWeC7xXy
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC11.timd/RC11-000000.segd/RC11-000000.tdat:
      size: 138320
      sha256: "6ec629565e8f42246738125e94921a32e59a37c6f05cc875643b7f5df5f2af81"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC11.timd/RC11-000000.segd/RC11-000000.tdat?versionId=c9iv2xeLMxRa.rISbbS8z.QOexI8PgfF
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC11.timd/RC11-000000.segd/RC11-000000.tidx:
      size: 11832
      sha256: "ac34f3f39b7440d5bd33a90b60ecb2f391dbca896910dbb50a62d3fff5f6d32d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC11.timd/RC11-000000.segd/RC11-000000.tidx?versionId=QFpHlFf6dwxdBndVJlipIVgeGQvglS_S
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC11.timd/RC11-000000.segd/RC11-000000.tmet:
      size: 16384
      sha256: "0615918dfe1c4274500029e66287eb51beefa29bc0130640d18386b26363f76b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC11.timd/RC11-000000.segd/RC11-000000.tmet?versionId=XGVQgnELU1PKHPSKn70nochG2DR6xZ2.
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC12.timd/RC12-000000.segd/RC12-000000.tdat:
      size: 137712
      sha256: "d26ba0310a8657b09fccc67b70466abf0ad655d52b0b6909840e125c84fefbd8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC12.timd/RC12-000000.segd/RC12-000000.tdat?versionId=TNiWBMSWSFFEQ5OTha6FMImNgsYz07dd
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC12.timd/RC12-000000.segd/RC12-000000.tidx:
      size: 11832
      sha256: "24f7c23a55df0de3e7696289f674a434550d511b48e32ac19b902d242e62fabc"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC12.timd/RC12-000000.segd/RC12-000000.tidx?versionId=YYUECNjsRK0X.UsHoLbhptWEaADy.efv
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC12.timd/RC12-000000.segd/RC12-000000.tmet:
      size: 16384
      sha256: "501994cde7d204b02bc200cb7b815f868bc6880f985030bc9ae57302e6288066"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC12.timd/RC12-000000.segd/RC12-000000.tmet?versionId=FLBs3iF9ovbNoISM1M0vEPJwCOl9MSAJ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC13.timd/RC13-000000.segd/RC13-000000.tdat:
      size: 137264
      sha256: "d6eea7997a882a7263b48027524846a5c03134b4112e112e2016103650bd819e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC13.timd/RC13-000000.segd/RC13-000000.tdat?versionId=jE5IFczNqLO6V4RrCPVjJUO73ttzTfbp
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC13.timd/RC13-000000.segd/RC13-000000.tidx:
      size: 11832
      sha256: "9fcdfb638ff529b6c241f19d9b02923131db50344f365dbc734b595d69b84edf"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC13.timd/RC13-000000.segd/RC13-000000.tidx?versionId=UrnmHQdwuBk4ijMS.CpUgHf9PfTqI16x
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC13.timd/RC13-000000.segd/RC13-000000.tmet:
      size: 16384
      sha256: "48d062ff5d6302c64353c300477acdccdaf743b91a60b89fd78d4016a48d6961"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC13.timd/RC13-000000.segd/RC13-000000.tmet?versionId=n_3PwEwRSTHTIkEHDLzKqijzWwqbj8a5
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC14.timd/RC14-000000.segd/RC14-000000.tdat:
      size: 136128
      sha256: "aa72c8659d22ac96c292bb9ec634083e58138e0311478974175778f15a067137"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC14.timd/RC14-000000.segd/RC14-000000.tdat?versionId=tSJXRRsqFBs_UNs53m4f1Ub0wsL6QIiR
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC14.timd/RC14-000000.segd/RC14-000000.tidx:
      size: 11832
      sha256: "4acbfc0783400eb35b2860720360afdddb563ac02b72a7869493a95827dc5cec"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC14.timd/RC14-000000.segd/RC14-000000.tidx?versionId=4j2yqwSXEIzOPrOYRoKY0Ht0BOZ4LL6G
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC14.timd/RC14-000000.segd/RC14-000000.tmet:
      size: 16384
      sha256: "f97b72e850a1aba435f4591c20b97f278de9f0898f9d93893260ab628b3831cc"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC14.timd/RC14-000000.segd/RC14-000000.tmet?versionId=OFIaYjfM08cktpquSoGy0cdK6n2bqLHH
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC2.timd/RC2-000000.segd/RC2-000000.tdat:
      size: 140624
      sha256: "3e45756b5fc5af5df76583a208bd4446ac73bdc48536f5ff0dc97628039d811d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC2.timd/RC2-000000.segd/RC2-000000.tdat?versionId=hKHnyXQ5l.GTI5IJjAiW5jTUE9gI6EPA
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC2.timd/RC2-000000.segd/RC2-000000.tidx:
      size: 11832
      sha256: "4ee590161c2a509cfdf3c48ade80acafde70db85466e16757bbb5b77b69c2103"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC2.timd/RC2-000000.segd/RC2-000000.tidx?versionId=_ctWefhMuBE70QGsgTCFNMna4Boq33.z
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC2.timd/RC2-000000.segd/RC2-000000.tmet:
      size: 16384
      sha256: "9b4295fa96c6450145db9292d9482ccef7dcd3a257fd143b37969526f689e1e8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC2.timd/RC2-000000.segd/RC2-000000.tmet?versionId=FGegHS0zfNzGBdFQ4U7tdfb9b31hFcBf
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC3.timd/RC3-000000.segd/RC3-000000.tdat:
      size: 140496
      sha256: "227ee51c35592882c2f414e76523b76af596704bdb709ccbe7db0b3857447e1f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC3.timd/RC3-000000.segd/RC3-000000.tdat?versionId=bqlDrm1TCav0R4WJ0nPoMSwnWValg4Hb
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC3.timd/RC3-000000.segd/RC3-000000.tidx:
      size: 11832
      sha256: "bec217f225b79371d647389d3263b183b08dea8dafe1e9d55b6b4929d1439b86"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC3.timd/RC3-000000.segd/RC3-000000.tidx?versionId=9b3unbKlr_uiBXuHa4b22oP_Rx_ksGuT
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC3.timd/RC3-000000.segd/RC3-000000.tmet:
      size: 16384
      sha256: "b1585053a3c8731a03ec4278d4bd02352ef673552ba1d0395b2c927b2a109bd2"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC3.timd/RC3-000000.segd/RC3-000000.tmet?versionId=E.eaIEvygRedzhKcLyEWKHcM6TpEUN8D
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC4.timd/RC4-000000.segd/RC4-000000.tdat:
      size: 137864
      sha256: "7b8b675a8c53d93d09e7f3cc0aaf03c3dbe4e1d25090ece17329ac4d0c023738"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC4.timd/RC4-000000.segd/RC4-000000.tdat?versionId=lztTOyCzGvhLOMqMBWPa_WuPM0qk3bcd
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC4.timd/RC4-000000.segd/RC4-000000.tidx:
      size: 11832
      sha256: "42305a05a38dccf44defd9dcc83be5b4aa764f297f75c6d988f24fd1cf1a17fd"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC4.timd/RC4-000000.segd/RC4-000000.tidx?versionId=82UXZEu_5cyoRB_B0iBwwZD49FcDY3aB
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC4.timd/RC4-000000.segd/RC4-000000.tmet:
      size: 16384
      sha256: "afab8141394a07f762375106d6312a1e23f02710a534fca464c5bcb07b4ab7b1"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC4.timd/RC4-000000.segd/RC4-000000.tmet?versionId=GwWVDfaCjFrumdsS5nwTKfTfUNGasUAs
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC5.timd/RC5-000000.segd/RC5-000000.tdat:
      size: 136960
      sha256: "5ee14fe677e6ab591e0fec3ffc7360d04b00da9e385490e4ad79cd18a468a970"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC5.timd/RC5-000000.segd/RC5-000000.tdat?versionId=Hp2vURhDpSBVptjAkkTlcfbiv7S7YDN_
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC5.timd/RC5-000000.segd/RC5-000000.tidx:
      size: 11832
      sha256: "d71ffc4e08ea890262e01b9feee74d60b2ac7fbc9d0a4fce1cc7ca0cc67bf353"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC5.timd/RC5-000000.segd/RC5-000000.tidx?versionId=DDF2g1A5J1SNbw1knauai_p1xCAIkpyz
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC5.timd/RC5-000000.segd/RC5-000000.tmet:
      size: 16384
      sha256: "8e211e75959527e3683573655d1fe368f292fd118db7f6b969ecb1781475bbbe"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC5.timd/RC5-000000.segd/RC5-000000.tmet?versionId=fwrPYdcRMd03Dt6V2xe3Hbqf6chm7Qwf
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC6.timd/RC6-000000.segd/RC6-000000.tdat:
      size: 137024
      sha256: "1829d8c295f8bfee258f22f24480efdbfd2418e7aca825631a34a43840deaa69"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC6.timd/RC6-000000.segd/RC6-000000.tdat?versionId=.aB3eUMYZAT6kIoQETJGMJzwKhQrpmy2
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC6.timd/RC6-000000.segd/RC6-000000.tidx:
      size: 11832
      sha256: "43e398cb3d36d59bf67aae42ef22f9d40abbf440f6d709097c85b86adb81e794"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC6.timd/RC6-000000.segd/RC6-000000.tidx?versionId=NiiOz3HEMNRk7ym7LEx8FxrvjWP1iqm6
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC6.timd/RC6-000000.segd/RC6-000000.tmet:
      size: 16384
      sha256: "2354692c529df42d26aaa3f1344cc6e8fb06456dab147481a4966465fa45fefe"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC6.timd/RC6-000000.segd/RC6-000000.tmet?versionId=KBlvfdTPUEu1aHFy5YSyMcSuvxW6EUqy
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC7.timd/RC7-000000.segd/RC7-000000.tdat:
      size: 137080
      sha256: "cea35d0a85c1a10b9b1ea57bde16ea2b9ea10f8800cc6ca0f25a207dbc743dd5"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC7.timd/RC7-000000.segd/RC7-000000.tdat?versionId=JYil8HcavblTh5FodYWMaFmqDJPkuEiB
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC7.timd/RC7-000000.segd/RC7-000000.tidx:
      size: 11832
      sha256: "80fa94f2db2ef556603e85a7d747821944c073c2f39aee2beb248e55cc305448"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC7.timd/RC7-000000.segd/RC7-000000.tidx?versionId=rI43NpzfZBdFdAEkM9_ogRkzfj1GRrVP
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC7.timd/RC7-000000.segd/RC7-000000.tmet:
      size: 16384
      sha256: "27e74cc65b168e8a37e666ba6d5db36f45bc3dc22d32b4b029bdae8c6c0730bb"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC7.timd/RC7-000000.segd/RC7-000000.tmet?versionId=rj5Ge6GBTag.U3N7JAzY1oapV8iOcyRW
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC8.timd/RC8-000000.segd/RC8-000000.tdat:
      size: 137576
      sha256: "9e09718b37a0f11259c3c372dea436977108db2db7fe3b9b75c7cfa22cc7102c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC8.timd/RC8-000000.segd/RC8-000000.tdat?versionId=MjWm9n5Z6N71liitCEUYRYRMaARjV3Db
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC8.timd/RC8-000000.segd/RC8-000000.tidx:
      size: 11832
      sha256: "b62b2c30db684e928a2ff1141a10f4ac7c274c7ea146ad243e68f293519bafc3"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC8.timd/RC8-000000.segd/RC8-000000.tidx?versionId=Q9haVKuFVQtp.yAWdf7.DFi2vm3QrnTo
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC8.timd/RC8-000000.segd/RC8-000000.tmet:
      size: 16384
      sha256: "ffd896ac0b10b779372cb3cd1fd2d3dcf05dba7b4bf2714eadd83a8f0986e7e8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC8.timd/RC8-000000.segd/RC8-000000.tmet?versionId=X1ZMr7dS2jBnTzRnBIRwQKzvp6K8RsY6
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC9.timd/RC9-000000.segd/RC9-000000.tdat:
      size: 138472
      sha256: "417efe452c1c6c648272ac585a24eea05ede8416731f33a20fef817cbf1e5fbe"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC9.timd/RC9-000000.segd/RC9-000000.tdat?versionId=vyHQJHMMVA6isXdFTCHIOH.vDh4mR_po
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC9.timd/RC9-000000.segd/RC9-000000.tidx:
      size: 11832
      sha256: "ea0ddb4c0262b7ec8afd9054986d4e2aa10d9266158855289567e6c976e9a158"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC9.timd/RC9-000000.segd/RC9-000000.tidx?versionId=TRX4.asYTGXipu.OMxDmcWP9gag3taFA
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC9.timd/RC9-000000.segd/RC9-000000.tmet:
      size: 16384
      sha256: "b0c5b0a933c0b41a99d1aa8332a02f6eb5cfe9a83fc97f357bccf9eb62de1169"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RC9.timd/RC9-000000.segd/RC9-000000.tmet?versionId=aYbj80xeigdQQEtSaOqQwchUa9pv5ot1
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK1.timd/RK1-000000.segd/RK1-000000.tdat:
      size: 135192
      sha256: "fea24e7eab12fa25055f685d5f5fb4d4d4d9c9b6c60d3a0d71b9b1ed58106c95"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK1.timd/RK1-000000.segd/RK1-000000.tdat?versionId=QlfCvvQ0Ai6kcfaN5rk1UYkQH6_MgqDm
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK1.timd/RK1-000000.segd/RK1-000000.tidx:
      size: 11832
      sha256: "4e8fdc1c45062a40610dce467af785e80542bbc8bf9e7d50239bf9eb1058281d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK1.timd/RK1-000000.segd/RK1-000000.tidx?versionId=ALX3HWaal5yPNLbZUNOpZpZEXpf8W2Mp
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK1.timd/RK1-000000.segd/RK1-000000.tmet:
      size: 16384
      sha256: "7cc9d6f43ea16140490b3445a7cf925e1f568023627303029d8a8ea4ffe29e0c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK1.timd/RK1-000000.segd/RK1-000000.tmet?versionId=tmjngJ8y9ybpFzsrZVDQwxqjB97sV3Vn
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK10.timd/RK10-000000.segd/RK10-000000.tdat:
      size: 137240
      sha256: "30b6a0c2bdbb13f91138fa1ea4d502ce0ae403f786f58da93f5d7951fd11c34b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK10.timd/RK10-000000.segd/RK10-000000.tdat?versionId=PPNZJInyz4MzUAUfP2u1ALswlTU9OTV_
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK10.timd/RK10-000000.segd/RK10-000000.tidx:
      size: 11832
      sha256: "1ac97ad1375916761544abd2595a5a7e9d2101c17320d45cc1a6592455d03c11"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK10.timd/RK10-000000.segd/RK10-000000.tidx?versionId=pnwvt08LWJmM0FH_HFJ0HhnhXXMhMGfQ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK10.timd/RK10-000000.segd/RK10-000000.tmet:
      size: 16384
      sha256: "0922fd7d2970e95cacf78ff3c0fa385864c20b9696c641b5d962b3ac32c3c9ef"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK10.timd/RK10-000000.segd/RK10-000000.tmet?versionId=5G1ffVZgHWnsSY2lp3mD.qkqXSj0Veel
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK2.timd/RK2-000000.segd/RK2-000000.tdat:
      size: 135728
      sha256: "15f051c6ba45b581e23f5d46ae3f73f0dd83fd9e1a0f443ac9d0b1a65dac752e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK2.timd/RK2-000000.segd/RK2-000000.tdat?versionId=V8TGGW2RlbbbDXF09WiS7hv5nASN2dD9
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK2.timd/RK2-000000.segd/RK2-000000.tidx:
      size: 11832
      sha256: "9e941de1e0fc95ec5515d57aedec2814cd4698d49a6aded8f4d1598b7174a2ad"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK2.timd/RK2-000000.segd/RK2-000000.tidx?versionId=21Raim26rjD2Zw3Q1IoHkhmvXzDoPYxT
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK2.timd/RK2-000000.segd/RK2-000000.tmet:
      size: 16384
      sha256: "0eceac26c44842806afbf4930c2e61566a7c632dfd9f7f44d5fd865e59587368"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK2.timd/RK2-000000.segd/RK2-000000.tmet?versionId=3GwddH48aDxsnsjVHJhu371zPME.l4hc
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK3.timd/RK3-000000.segd/RK3-000000.tdat:
      size: 136328
      sha256: "3917dc16051fc551d147d26df941b21cec18c4bbd34316dfb4e6f344feccac10"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK3.timd/RK3-000000.segd/RK3-000000.tdat?versionId=uFuZIT9GpbTG3NTnpQYFo7yDYrCNy5.k
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK3.timd/RK3-000000.segd/RK3-000000.tidx:
      size: 11832
      sha256: "1bf95a526f1bcb50095c908375ea8a042c99cca8172808c3d91e36c33d51f07c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK3.timd/RK3-000000.segd/RK3-000000.tidx?versionId=QnAZh_Jm40EK8DFUOvkT9BlPmwqcfxwC
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK3.timd/RK3-000000.segd/RK3-000000.tmet:
      size: 16384
      sha256: "df8fd9654cbd81e608c0d5ea9db0562fede9ed02b74eb0afbffd6d526fa2c41e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK3.timd/RK3-000000.segd/RK3-000000.tmet?versionId=mF_0rDp_dTe_9rc_W0rJDOkmrylkBXzv
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK4.timd/RK4-000000.segd/RK4-000000.tdat:
      size: 136672
      sha256: "bb81b1e0b3ba2a7faab31af6f8100de03f0aa7fd43550c14f75e7396e55666f5"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK4.timd/RK4-000000.segd/RK4-000000.tdat?versionId=zT5HowWJzmuacOblR0WtWJ61uRbWWiD.
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK4.timd/RK4-000000.segd/RK4-000000.tidx:
      size: 11832
      sha256: "50df644ab1cbe5021cf2f41ddb8233fce5101b92b690e2bb7fdb69efa6874d60"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK4.timd/RK4-000000.segd/RK4-000000.tidx?versionId=P0cku6.siamKB8YDs.5_Q.VCX6HUyMt.
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK4.timd/RK4-000000.segd/RK4-000000.tmet:
      size: 16384
      sha256: "1ba294f7286bd9b3e2f2a3fcf6f30fb79d6f1e9e32d6dce600aae0a244146a7c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK4.timd/RK4-000000.segd/RK4-000000.tmet?versionId=ukh.0KAUyOcdJAXXQR_JnUIxYNdyJKbf
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK5.timd/RK5-000000.segd/RK5-000000.tdat:
      size: 137488
      sha256: "561d2d52e160506973f2760517aa9201355ff91fd97dc121cf0d4895b95f3876"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK5.timd/RK5-000000.segd/RK5-000000.tdat?versionId=EFARcYq3WHeotZSUuZGz3TdTaQ4S3uIR
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK5.timd/RK5-000000.segd/RK5-000000.tidx:
      size: 11832
      sha256: "8b4dd810cce91f69b67308ba4faa3bcf31c4a5cc815aa8eb23b19a9660cf65be"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK5.timd/RK5-000000.segd/RK5-000000.tidx?versionId=il1whtiQqTNJalcC.om2.yqU0mEvf7YJ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK5.timd/RK5-000000.segd/RK5-000000.tmet:
      size: 16384
      sha256: "f654344f5f29999416352da9c3dd88421f5779d0ae29833993caadefdb63d2bf"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK5.timd/RK5-000000.segd/RK5-000000.tmet?versionId=Kn8jydYYxn2EL2DBKGr0UQLcpyGkZTYQ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK6.timd/RK6-000000.segd/RK6-000000.tdat:
      size: 138296
      sha256: "80222ce07f89fe9aff10e79c38e877b75736a998dab2d332adb7b7238feffcb2"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK6.timd/RK6-000000.segd/RK6-000000.tdat?versionId=yFtbboGt4zBRlItg3tQf1ZEuYKUI_Pfe
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK6.timd/RK6-000000.segd/RK6-000000.tidx:
      size: 11832
      sha256: "8dc48123d886525fc9f11fa56c63eb4b96dbe2ea44d9f8e58455ca42f168738f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK6.timd/RK6-000000.segd/RK6-000000.tidx?versionId=yB20xSyDiJpn5CFInPjmk4xYIxrWZJ6E
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK6.timd/RK6-000000.segd/RK6-000000.tmet:
      size: 16384
      sha256: "764274b1144c9c512ba4e3fe6b43607e69be12d5b0e8a92a7c54badfdd89482e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK6.timd/RK6-000000.segd/RK6-000000.tmet?versionId=Hv34s88ZWYTGYscIzaSIn.u40Tm97gHz
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK7.timd/RK7-000000.segd/RK7-000000.tdat:
      size: 139168
      sha256: "c4bd491a8f887ac40284c92b70005e4030347323c427d4358951d63536423f86"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK7.timd/RK7-000000.segd/RK7-000000.tdat?versionId=t2cIHV5vBwblCydA1rCbJI4aJiDxRonE
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK7.timd/RK7-000000.segd/RK7-000000.tidx:
      size: 11832
      sha256: "85960c352b2f89b20c1fcb628b7b6de58e1786473a70043491e399767f778dc5"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK7.timd/RK7-000000.segd/RK7-000000.tidx?versionId=51NB9DgUkeDrZMVFqnEOAT5z21v04Jbs
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK7.timd/RK7-000000.segd/RK7-000000.tmet:
      size: 16384
      sha256: "8333a01e9fb02902281f7f8ed41d3105a67cd860dc95a1f46d9c11518814ccf5"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK7.timd/RK7-000000.segd/RK7-000000.tmet?versionId=BlvWNW39uBcjne5VbbOF6Ll6qJ0SYmPB
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK8.timd/RK8-000000.segd/RK8-000000.tdat:
      size: 139392
      sha256: "e2e280b27e4e0b63ed1d6febdb8f1fd5f7c7eccb12ed2413649f817ed46b094a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK8.timd/RK8-000000.segd/RK8-000000.tdat?versionId=9jBWAo.4zQhrTY38gYZ_c78TSJj1EmMv
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK8.timd/RK8-000000.segd/RK8-000000.tidx:
      size: 11832
      sha256: "651a0192c61d29e77ec5a132a6247dbde7ee15493d54ad20c3436bf3aa87376e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK8.timd/RK8-000000.segd/RK8-000000.tidx?versionId=Pmq.bWvWW_35xpm59.dnPtDfZPqqtFar
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK8.timd/RK8-000000.segd/RK8-000000.tmet:
      size: 16384
      sha256: "9c19bebb3cd409c4fb5ebc9ca867c9dfd67d8a0a75dfa5ed6c623275cacc62fb"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK8.timd/RK8-000000.segd/RK8-000000.tmet?versionId=fGV8HWcMolCPlt4Y9pHCI2lc2iyC2401
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK9.timd/RK9-000000.segd/RK9-000000.tdat:
      size: 138128
      sha256: "9b919b7632f7ee2ca02769ca806305ce21cdf1eb73df6090b27afff52749a3c9"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK9.timd/RK9-000000.segd/RK9-000000.tdat?versionId=FpqpQBkBujX7CKly95oS92YFO1PcbYuM
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK9.timd/RK9-000000.segd/RK9-000000.tidx:
      size: 11832
      sha256: "6e6775104f30f390b8dabf92a8357ff2149c6827f5f80ff302c22097a27b081e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK9.timd/RK9-000000.segd/RK9-000000.tidx?versionId=kyDy3KDGZIPxEsHZDWwsEKvF5mE.WjBi
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK9.timd/RK9-000000.segd/RK9-000000.tmet:
      size: 16384
      sha256: "0c415f8255b9b367f25c1f75aa0c9831f4d123d177c728cf0986dc98a8d1f01c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RK9.timd/RK9-000000.segd/RK9-000000.tmet?versionId=2bca0FSqPbvCjcKgndlUZuTzK1UqKdgY
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO1.timd/RO1-000000.segd/RO1-000000.tdat:
      size: 137752
      sha256: "2bd6195268bea9b2852ff59681182780938befea241282b99dd4d8233beae0a8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO1.timd/RO1-000000.segd/RO1-000000.tdat?versionId=QeZG7Ot7ZFqK3wxOMjGcsv4L64AZM0pM
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO1.timd/RO1-000000.segd/RO1-000000.tidx:
      size: 11832
      sha256: "f002d7fc6245cbf09ad63bf26409becd7c7b91a8a964020d4c5c5cd5f16a4363"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO1.timd/RO1-000000.segd/RO1-000000.tidx?versionId=muccXHVt.196NtauppnBS8q.xX0h0_RU
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO1.timd/RO1-000000.segd/RO1-000000.tmet:
      size: 16384
      sha256: "df6f0ee0a90538dfe977d38ee01d784b361c60aee0e8ef305848dc8e37903d7c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO1.timd/RO1-000000.segd/RO1-000000.tmet?versionId=e22t3hmMn86C77JkJOk1i39igWeNogse
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO10.timd/RO10-000000.segd/RO10-000000.tdat:
      size: 140232
      sha256: "107f5d0e3d3095c12a383d0eab8daabbcbbdf336e2e70a490ccc3d49ea78ff2e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO10.timd/RO10-000000.segd/RO10-000000.tdat?versionId=D02FJ24pKKC4GyFPkC7RrL2NEsSpqj7s
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO10.timd/RO10-000000.segd/RO10-000000.tidx:
      size: 11832
      sha256: "455b0265d9a4f22131c0c127741bdcd8056050560a65c75a6c51bae64f55816d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO10.timd/RO10-000000.segd/RO10-000000.tidx?versionId=VGXPLqT0rCch1_twtOsmx26aid6XGJxb
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO10.timd/RO10-000000.segd/RO10-000000.tmet:
      size: 16384
      sha256: "0244e23f4a0fc16659e3240c33056b5362a4cf8262b0afde35074113cf8bcf5f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO10.timd/RO10-000000.segd/RO10-000000.tmet?versionId=Gjm7rBUGspJTwdaZhdFOf5AxgIjS6TwI
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO11.timd/RO11-000000.segd/RO11-000000.tdat:
      size: 139672
      sha256: "7f9111f5be5af55badf4a575f9e7b4b4ed2d7653079fb9b1c54c3775df944764"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO11.timd/RO11-000000.segd/RO11-000000.tdat?versionId=SknCqzLJrlEfxx_CZi8PgdNDYeYJ7Jr.
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO11.timd/RO11-000000.segd/RO11-000000.tidx:
      size: 11832
      sha256: "8afb00456c389a8d6653511fd44e7edeee143196320cefe2b6905b26d1460b48"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO11.timd/RO11-000000.segd/RO11-000000.tidx?versionId=XcqrYJgsD2B6Bl4u_QKxVkd4R7mTAMVw
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO11.timd/RO11-000000.segd/RO11-000000.tmet:
      size: 16384
      sha256: "95d50351c0df64edcb4337b0b908f930a04167c673b8a22627a4de8b5fabc697"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO11.timd/RO11-000000.segd/RO11-000000.tmet?versionId=63TxONdd3lUNVqqd9GGsdGK787E2nwaC
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO12.timd/RO12-000000.segd/RO12-000000.tdat:
      size: 138576
      sha256: "8dd213a230bb1f243555d1037a78887dfa8ff3b622acdf330d24da9247f95afa"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO12.timd/RO12-000000.segd/RO12-000000.tdat?versionId=3zKIfTjvg1r8wmSS_cjEDElSnx29cWjI
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO12.timd/RO12-000000.segd/RO12-000000.tidx:
      size: 11832
      sha256: "9ce07b7793e761b7f3422d9f867884abcd42f9c75cc492a91272986385869b70"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO12.timd/RO12-000000.segd/RO12-000000.tidx?versionId=mkkbBY3vjJ.m_vV5Y3PihUgVU3Jr7qWi
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO12.timd/RO12-000000.segd/RO12-000000.tmet:
      size: 16384
      sha256: "7b9a0a338ee592a2322669fd57af0d1b6332cd96d03aa7f078b97f8ee4331c37"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO12.timd/RO12-000000.segd/RO12-000000.tmet?versionId=YUD_TIf2JKo0tLJwikzKQnHXglf51BJH
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO13.timd/RO13-000000.segd/RO13-000000.tdat:
      size: 138208
      sha256: "6df62ae88013cf303df9dddf339d344ca8d1c38b1a4adc695e982a48e6a911cb"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO13.timd/RO13-000000.segd/RO13-000000.tdat?versionId=GtVVWLPNaJmBmAmX0riPTbU_J45ciqG2
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO13.timd/RO13-000000.segd/RO13-000000.tidx:
      size: 11832
      sha256: "9a164d253721f3c4d67298edbaa382babbe7b4e72954c3889cceceae496aa0ec"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO13.timd/RO13-000000.segd/RO13-000000.tidx?versionId=ip3BX9Yo_Jo7XYjiFX2miCbYOcaLnjC2
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO13.timd/RO13-000000.segd/RO13-000000.tmet:
      size: 16384
      sha256: "5673afa5870cb1d273649e2feee1f2c42dad3b639b45aae105033e6ab6359aa3"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO13.timd/RO13-000000.segd/RO13-000000.tmet?versionId=ETJzTcNVM5M9pgL5rQBsp6zv5TMIJglf
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO14.timd/RO14-000000.segd/RO14-000000.tdat:
      size: 137416
      sha256: "97c5aca7b22febb7219edc80ccc429c108227c881396e89fe4a4cfa404213a90"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO14.timd/RO14-000000.segd/RO14-000000.tdat?versionId=wl3fh4H42siF3r91OHlXD4EOE5QO0nlp
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO14.timd/RO14-000000.segd/RO14-000000.tidx:
      size: 11832
      sha256: "4082151905a38119009894152c68e6f4423867f9a2635c7ae223028da6e5f0e9"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO14.timd/RO14-000000.segd/RO14-000000.tidx?versionId=tRdFFK3icnB9dD.lJoNXSolAEpfggIrH
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO14.timd/RO14-000000.segd/RO14-000000.tmet:
      size: 16384
      sha256: "e858d743133aa58848783cd68ac534e99b431253d0240b40409cb58ac23c9feb"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO14.timd/RO14-000000.segd/RO14-000000.tmet?versionId=lMFPhY_2HS3xg36bKV3rMKNpz0O6sKvN
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO15.timd/RO15-000000.segd/RO15-000000.tdat:
      size: 136568
      sha256: "1d1b6b50f77efd342b9c7c661ef9d4798f2e997bb2df724563da4fa378739261"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO15.timd/RO15-000000.segd/RO15-000000.tdat?versionId=RKFwTuj2j6At6gUryZoBG1c0qxNUelr0
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO15.timd/RO15-000000.segd/RO15-000000.tidx:
      size: 11832
      sha256: "b982130844bec3402ae3c3ed56bb555136f4923e144c70d25a6f697d7dc57d49"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO15.timd/RO15-000000.segd/RO15-000000.tidx?versionId=9U1gxS10t3J40Ey9nJT.8MA6564PXPIe
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO15.timd/RO15-000000.segd/RO15-000000.tmet:
      size: 16384
      sha256: "c2eadc8f2a5e2e4fa631d5e3bbf81f108fef2536184e006819b748fd0fe9850b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO15.timd/RO15-000000.segd/RO15-000000.tmet?versionId=Qcu8aJvU1ucs4xEGS76wS4NENVAzYwfp
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO16.timd/RO16-000000.segd/RO16-000000.tdat:
      size: 137048
      sha256: "247f8096774973ec946027c21ea898be257e69dd7b5f51364d1b50b0d3d7a495"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO16.timd/RO16-000000.segd/RO16-000000.tdat?versionId=lzjn2j4LeMLMO_eaETgCUP1h.SHRj7lc
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO16.timd/RO16-000000.segd/RO16-000000.tidx:
      size: 11832
      sha256: "f10cbb72003297ffaf28c9b741c3438f3cb12f06b84a3fa5610fc6fdf69a877d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO16.timd/RO16-000000.segd/RO16-000000.tidx?versionId=4nI3IuzVfXz4gdA8GEtNH5fBNVLOIH16
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO16.timd/RO16-000000.segd/RO16-000000.tmet:
      size: 16384
      sha256: "be7dcbb462dadef64815fcbe379c4ed7cc59c25295a0e19f247da94072b7fec5"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO16.timd/RO16-000000.segd/RO16-000000.tmet?versionId=Tl2u2h__Kv95bE6Je_IG6X5mdpqv0jmy
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO2.timd/RO2-000000.segd/RO2-000000.tdat:
      size: 138776
      sha256: "2307ac5837cff69cd0411be04584041556850a54dafeafd80b04e86d32c59486"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO2.timd/RO2-000000.segd/RO2-000000.tdat?versionId=ZrAFK1Qqmwlwlev_UwGq7NIJOeyavOYP
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO2.timd/RO2-000000.segd/RO2-000000.tidx:
      size: 11832
      sha256: "7e42f37d7d867ad5281ac5efafd7f53e3be8fee5137ddf9617c52ff7c58f5e4e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO2.timd/RO2-000000.segd/RO2-000000.tidx?versionId=9B12P1jDkUDWf7dv0hbulN63jKYQ9nLi
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO2.timd/RO2-000000.segd/RO2-000000.tmet:
      size: 16384
      sha256: "f2eba9ef1a781b962bc3d131cdd17c43db7aca9484f3d121bdaead55a89a4adf"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO2.timd/RO2-000000.segd/RO2-000000.tmet?versionId=4700nj5W.ABuaOzsSHAi6BKEWJpQtSZe
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO3.timd/RO3-000000.segd/RO3-000000.tdat:
      size: 137496
      sha256: "f731b8bbd13d09a9de0c977cd059849f2e4401a405f40db305984a15e5ffb7f7"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO3.timd/RO3-000000.segd/RO3-000000.tdat?versionId=7Tve9xjnn7zQo_yXj.1LCtOLP2VDNmlx
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO3.timd/RO3-000000.segd/RO3-000000.tidx:
      size: 11832
      sha256: "1798a3d1c6a5887c90c57e7c5e42c1164d9fde0782f8626b7ea4fc1bfc7e4e7e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO3.timd/RO3-000000.segd/RO3-000000.tidx?versionId=pAvs__4pyOeP22.LQ6PRwgxGTyuuJI0b
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO3.timd/RO3-000000.segd/RO3-000000.tmet:
      size: 16384
      sha256: "a17607dd2b2ca95565b9f0b62b3c6748abeaf69862223468e4b1bd797b9cf6a6"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO3.timd/RO3-000000.segd/RO3-000000.tmet?versionId=LkWYvCzH.gbktLOztzky_jGsDR6enExp
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO4.timd/RO4-000000.segd/RO4-000000.tdat:
      size: 136888
      sha256: "f85720dca8622b4c310ac920c53f965b38733f62be9c3437ab1749a43338fff1"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO4.timd/RO4-000000.segd/RO4-000000.tdat?versionId=GAZegT5RfTb0DVlQn.wMS2m.fpMu3urZ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO4.timd/RO4-000000.segd/RO4-000000.tidx:
      size: 11832
      sha256: "048d9f6c552043d1251e1fbcad08ac0d59aaaed36d7185fc4b51906862d166b7"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO4.timd/RO4-000000.segd/RO4-000000.tidx?versionId=1kB8hHP2jLwOSoKEaUrIXIfAuurTPoC2
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO4.timd/RO4-000000.segd/RO4-000000.tmet:
      size: 16384
      sha256: "6bb315c16a769fe979a05421234788ff0f4ac26aa267ba74edd3e18f62f2898f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO4.timd/RO4-000000.segd/RO4-000000.tmet?versionId=LCsW_IEf7m3TH5xzCsxalrsJjAfJagZu
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO5.timd/RO5-000000.segd/RO5-000000.tdat:
      size: 137728
      sha256: "7ec81c072f01a34a1b3181dda91ff99320400229086fa48b194b2361f7504643"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO5.timd/RO5-000000.segd/RO5-000000.tdat?versionId=W2ebGHKAP8rIAX1HfgrhSdKxuGvklXVN
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO5.timd/RO5-000000.segd/RO5-000000.tidx:
      size: 11832
      sha256: "28664719ed2bd8ee0c58a94b83447e909bf28da82dbb4c271e77a218785b47b8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO5.timd/RO5-000000.segd/RO5-000000.tidx?versionId=MjjUFMD6BG3pLhJTtfr0u2SWFq_vZe0Z
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO5.timd/RO5-000000.segd/RO5-000000.tmet:
      size: 16384
      sha256: "49f728ed73c8b1fabbb6aa4710441635830b8bffaa57ba00cc9dd3c6df2985fb"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO5.timd/RO5-000000.segd/RO5-000000.tmet?versionId=Yf4YTEF10uAHIq2b6rYk0EdJIA3mQVov
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO6.timd/RO6-000000.segd/RO6-000000.tdat:
      size: 139480
      sha256: "0b00304d83fa7c8e9184cb2cd4f836144d7eda216b93e33e1b0f033c0f11cf75"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO6.timd/RO6-000000.segd/RO6-000000.tdat?versionId=DIVr.djqNVGNKhVvcWD57ZdhEOQiPYQ1
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO6.timd/RO6-000000.segd/RO6-000000.tidx:
      size: 11832
      sha256: "3d13901cf6a52b51da4ee39a9b7b784cf15db69385f33d2498605391abfb1d32"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO6.timd/RO6-000000.segd/RO6-000000.tidx?versionId=kcGtlPMaxh89_byESXdG.toL1R5tlPjL
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO6.timd/RO6-000000.segd/RO6-000000.tmet:
      size: 16384
      sha256: "b3f9ef80992c60917949e8bca2b4763da16beae6fee9dc8a7890baf1a0aed133"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO6.timd/RO6-000000.segd/RO6-000000.tmet?versionId=YeFMX1BS82DfgeGt558BPOmFN2jac66A
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO7.timd/RO7-000000.segd/RO7-000000.tdat:
      size: 140376
      sha256: "021e9d8023ad1c924f9aa8adf24ee6cc33924e5b2e3a99b9c5586588dd134c8a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO7.timd/RO7-000000.segd/RO7-000000.tdat?versionId=a61sIY2IhkVugi1GQe2eDzNqWiOqqX2g
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO7.timd/RO7-000000.segd/RO7-000000.tidx:
      size: 11832
      sha256: "e903cc0846c28e8026de79e577805b9a13f2f58f3492d5ebd7d2bdc5e4c9a247"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO7.timd/RO7-000000.segd/RO7-000000.tidx?versionId=ZHcmvkDrS1G1eLUXjo78azmWWUBHJV.X
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO7.timd/RO7-000000.segd/RO7-000000.tmet:
      size: 16384
      sha256: "fad1d873f9adfad0381e3e956b7b6e60222d8f811cc7d2f82c324b7cb28304a2"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO7.timd/RO7-000000.segd/RO7-000000.tmet?versionId=wDaIGrJeSAxJnmISPPXEEVi2NtHZnAp.
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO8.timd/RO8-000000.segd/RO8-000000.tdat:
      size: 143816
      sha256: "79b86e50182a0025cb140e4bd2201e45c6cb352a64107e1860dfd0f6bac59958"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO8.timd/RO8-000000.segd/RO8-000000.tdat?versionId=9vJFmwTooyBzHEI7YZAMhUQmtXVhweFa
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO8.timd/RO8-000000.segd/RO8-000000.tidx:
      size: 11832
      sha256: "02ce589028d37740f859a0824d2b340e995fedfcda8a401a9b75b788476daf9a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO8.timd/RO8-000000.segd/RO8-000000.tidx?versionId=r8.xe1OeUSLhnLn9BI2q.w8nSDdyA4Ab
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO8.timd/RO8-000000.segd/RO8-000000.tmet:
      size: 16384
      sha256: "9893d0bba0d754f4ef934a84c3adbf15c1c300213652d3bd37f00df69be65691"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO8.timd/RO8-000000.segd/RO8-000000.tmet?versionId=JCz5zLsdCcuiwexRgmnGp0jYO2M9msFr
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO9.timd/RO9-000000.segd/RO9-000000.tdat:
      size: 141104
      sha256: "d8fad25a3145a0f7792223f12b0297e3896272965a93963c40295ae20eb9541a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO9.timd/RO9-000000.segd/RO9-000000.tdat?versionId=PJbogMm4VQXkaQ8HOBK3slWL3WwI61Q9
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO9.timd/RO9-000000.segd/RO9-000000.tidx:
      size: 11832
      sha256: "13341a3b988afde6bd530e0e96a94c2f159e1ff108c80cbc5cf2697386156dbe"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO9.timd/RO9-000000.segd/RO9-000000.tidx?versionId=teyLTLATZdA2djw94OKp4Ir6NnQ7umQk
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO9.timd/RO9-000000.segd/RO9-000000.tmet:
      size: 16384
      sha256: "db75167bfebfc5d79c1cca6870f8bbd51ae9747507209f4f61d4d688e06364f3"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RO9.timd/RO9-000000.segd/RO9-000000.tmet?versionId=SHDgjiOaHYPvc9kFzBGamwdCSKZF1yeW
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC1.timd/ROC1-000000.segd/ROC1-000000.tdat:
      size: 147184
      sha256: "c25790a20d5af56638e3a3d1a972915b4f76d99fbda951100c571cf5864659e3"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC1.timd/ROC1-000000.segd/ROC1-000000.tdat?versionId=cN8y7TreEUfTfnsFhBrCewvIsSFiomer
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC1.timd/ROC1-000000.segd/ROC1-000000.tidx:
      size: 11832
      sha256: "1b4457bc08498bc0492390b889fccb30398b220a4fa6c2451dffb1df3073ce67"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC1.timd/ROC1-000000.segd/ROC1-000000.tidx?versionId=mABUbPELNQ_Bu3ZignLtvuIUXFpvOJQK
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC1.timd/ROC1-000000.segd/ROC1-000000.tmet:
      size: 16384
      sha256: "0cedb5e9ce4d5468d974e282de7eaacdc986d56e0541c8b22bd7b7689de29177"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC1.timd/ROC1-000000.segd/ROC1-000000.tmet?versionId=GXdQ3CjjlLiiXBYp1KYGNn1R8r4jAsZQ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC10.timd/ROC10-000000.segd/ROC10-000000.tdat:
      size: 139272
      sha256: "f4ed905c95ca01280733fd328c9d5e3e318008fa0410ae4ac98dfbbea78f1e97"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC10.timd/ROC10-000000.segd/ROC10-000000.tdat?versionId=YSGpxSMSD42jZsphonIPEs_LC.PFnPsY
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC10.timd/ROC10-000000.segd/ROC10-000000.tidx:
      size: 11832
      sha256: "4825d2ba6d7a48e75a0b0ea0fcdd880f81a409c3e8af8962270da28d1f1633bf"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC10.timd/ROC10-000000.segd/ROC10-000000.tidx?versionId=3KJWcRysrfJqxrorKKdilFqDIqvVRd00
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC10.timd/ROC10-000000.segd/ROC10-000000.tmet:
      size: 16384
      sha256: "8ab2e1293e85df8e129d78b3cfadadcdfffa6e1cf20469e36991c00cf0fc82d9"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC10.timd/ROC10-000000.segd/ROC10-000000.tmet?versionId=B3WoVtJUHdwuRsi8dLWV_j0lICj7UIxv
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC11.timd/ROC11-000000.segd/ROC11-000000.tdat:
      size: 139240
      sha256: "a8ad24d509b138a28ce9b99e78bc70014a23dc028545c9228e9f25ac1a32cd8a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC11.timd/ROC11-000000.segd/ROC11-000000.tdat?versionId=xGQE3nsG5kSDsug9UMqQGs.1RSe05U0Z
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC11.timd/ROC11-000000.segd/ROC11-000000.tidx:
      size: 11832
      sha256: "6ee8354c6ee271b95dbeeb1e39038a0b48670aa3ded12fccb230cb11ae415270"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC11.timd/ROC11-000000.segd/ROC11-000000.tidx?versionId=kdf37PnRzHb70zccX_TAIf1fXH39xRT0
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC11.timd/ROC11-000000.segd/ROC11-000000.tmet:
      size: 16384
      sha256: "56890828c34a24d1b3016499e8fbcdeb956ae2c205450721918c3d105b9367bf"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC11.timd/ROC11-000000.segd/ROC11-000000.tmet?versionId=Dx0f9kviH_ayvKOq2yzYJIeIdUeyg1qW
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC12.timd/ROC12-000000.segd/ROC12-000000.tdat:
      size: 138384
      sha256: "ad8388e8e08e2de87cb1a8cecde4a63e779d85b2b625ff972b73a6a30ff83f67"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC12.timd/ROC12-000000.segd/ROC12-000000.tdat?versionId=xwWxUstYaBx4poOG0Z8hzSJwzHM4pj3R
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC12.timd/ROC12-000000.segd/ROC12-000000.tidx:
      size: 11832
      sha256: "5f7decaa227d93dbaad18c7002fdbbf41d225bf54ec693f61a5c8f647b1c7e48"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC12.timd/ROC12-000000.segd/ROC12-000000.tidx?versionId=zmB9w4e32WDOfS59NHuYD0EDf1QGs9jO
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC12.timd/ROC12-000000.segd/ROC12-000000.tmet:
      size: 16384
      sha256: "4f959c1a2c03d48547f0e30072d1a4e7411020e07d982169804e9d65bff5ce3f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC12.timd/ROC12-000000.segd/ROC12-000000.tmet?versionId=TJk4MDzU1M77.H8AJxVZ7qrV0r2A9Zp4
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC13.timd/ROC13-000000.segd/ROC13-000000.tdat:
      size: 137744
      sha256: "d9c6396563f949896cac59a904b2975d1a55b671b972e65172ebf7d0edc4f123"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC13.timd/ROC13-000000.segd/ROC13-000000.tdat?versionId=P9pQFbNWUmRXQlgG1BFiN6u9__Ne03Fo
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC13.timd/ROC13-000000.segd/ROC13-000000.tidx:
      size: 11832
      sha256: "8bc6d8447bf830814346155b8e7b9aa2ac8797a76a8591d8ea43f77df0fc043d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC13.timd/ROC13-000000.segd/ROC13-000000.tidx?versionId=a_rNdo3wLtxCJze1P61PFa6g9esmjwyP
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC13.timd/ROC13-000000.segd/ROC13-000000.tmet:
      size: 16384
      sha256: "df1602a32ce2c23bdb6b84e23454abbf0f8a0021c6818235089e7074bb5b8ced"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC13.timd/ROC13-000000.segd/ROC13-000000.tmet?versionId=4UgMyoP3caRWJudL_QbzGHW.JFsWAIu1
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC14.timd/ROC14-000000.segd/ROC14-000000.tdat:
      size: 137456
      sha256: "491919f163177c776cd78399a0d528143f83f189543ca4623bd01e0443525090"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC14.timd/ROC14-000000.segd/ROC14-000000.tdat?versionId=4QfN8Z6pFRySWHbw3RbxIoAAifeItcqK
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC14.timd/ROC14-000000.segd/ROC14-000000.tidx:
      size: 11832
      sha256: "7b38d4951778ab6c38f070ebfc5fcfcebfd57b0d470a68ea49065917dde78ec4"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC14.timd/ROC14-000000.segd/ROC14-000000.tidx?versionId=0jrBLgNFgoV.Y2ymxhFBAX_pim_qguZs
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC14.timd/ROC14-000000.segd/ROC14-000000.tmet:
      size: 16384
      sha256: "94a3e5d296106205dc409a6683c9f6509e7780e59f2d0f8dec547e2abf18a94c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC14.timd/ROC14-000000.segd/ROC14-000000.tmet?versionId=hWnsOGY7padojPwDFRvKLHIPH1Z9DS2u
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC2.timd/ROC2-000000.segd/ROC2-000000.tdat:
      size: 153328
      sha256: "9cfddd90c0b370ed3f88a1cd1f0b8aca0794bbb4016304c9c72f5b86869a0fee"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC2.timd/ROC2-000000.segd/ROC2-000000.tdat?versionId=ziENTD9b5JE29WGRKrNhmUdc3PgKdsxL
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC2.timd/ROC2-000000.segd/ROC2-000000.tidx:
      size: 11832
      sha256: "122a4da50a4351c11dcaa555b138aa571ede21940306395381fccbbefc4aeae2"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC2.timd/ROC2-000000.segd/ROC2-000000.tidx?versionId=D50rvjWGEYNJUsRYk0PYCawFJGSyJV7P
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC2.timd/ROC2-000000.segd/ROC2-000000.tmet:
      size: 16384
      sha256: "6246b6833c61c40654ce73599fe72cac8fc110ccf88012a5db020a6cbb2dc2c1"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC2.timd/ROC2-000000.segd/ROC2-000000.tmet?versionId=J_wVmIWLcMFHPS5Sag5OXLY_urTH04O3
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC3.timd/ROC3-000000.segd/ROC3-000000.tdat:
      size: 155160
      sha256: "6800f168f3163303eac8510905c3475e632cb47d3eb197d7e201d0ac4e8c6586"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC3.timd/ROC3-000000.segd/ROC3-000000.tdat?versionId=mPk7BX3RmPLnNbqd1yZApvXdFCS0dJ9t
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC3.timd/ROC3-000000.segd/ROC3-000000.tidx:
      size: 11832
      sha256: "8152297a3ab10f86e2d648bf34fd26ee34f914702486e601e9ffe3e722ddb8d5"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC3.timd/ROC3-000000.segd/ROC3-000000.tidx?versionId=oM63nxykdkXaM_1c_OCkwANzBkIODKMR
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC3.timd/ROC3-000000.segd/ROC3-000000.tmet:
      size: 16384
      sha256: "214dd862291944f83fe97613e46a5dfe4009a39f1e54b49fd1297310a51a2112"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC3.timd/ROC3-000000.segd/ROC3-000000.tmet?versionId=CHw6kNvwz_l5SiXMys5HJ7OZQuHMB3wx
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC4.timd/ROC4-000000.segd/ROC4-000000.tdat:
      size: 148912
      sha256: "631036f15d5810b861caebe9701bd55c9750349aa118278b5204f9206e8addf1"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC4.timd/ROC4-000000.segd/ROC4-000000.tdat?versionId=QgNbQ1X4wFOOKb5gkQ7k4Vhd9oNyFPWK
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC4.timd/ROC4-000000.segd/ROC4-000000.tidx:
      size: 11832
      sha256: "70ea44e5e5994d2589fedbd4b53009d897c7a69a17878486367c995f5a76427c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC4.timd/ROC4-000000.segd/ROC4-000000.tidx?versionId=cd.KGQ_NN.pEmqVYyvis9sOwfXabO5nP
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC4.timd/ROC4-000000.segd/ROC4-000000.tmet:
      size: 16384
      sha256: "aa107bd1e2e00da876a501aa39888b02bed69bd9e9a2fd2b95ba48a267cf436d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC4.timd/ROC4-000000.segd/ROC4-000000.tmet?versionId=7PbYENjCZKe1YRpBkhy8M.glid0wlAH_
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC5.timd/ROC5-000000.segd/ROC5-000000.tdat:
      size: 145800
      sha256: "f7a060f4f9758a4a435f0d45bd7b32d4cf8402f6b119f85c89779fa785245969"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC5.timd/ROC5-000000.segd/ROC5-000000.tdat?versionId=gZa4N60wGFTnefDAhDzVn16mj2KXO7pu
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC5.timd/ROC5-000000.segd/ROC5-000000.tidx:
      size: 11832
      sha256: "d96665f9429d652e728e973d089f6b9f1fcc65f42448ebc7b1a2f5d769cb5f6d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC5.timd/ROC5-000000.segd/ROC5-000000.tidx?versionId=jAqz6bm2644MA1XDo4EA1jPadpzxQmUe
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC5.timd/ROC5-000000.segd/ROC5-000000.tmet:
      size: 16384
      sha256: "e7a89a9c172690b0a5538ef0071863ee373314f3e1df85238dfee4d393d6afce"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC5.timd/ROC5-000000.segd/ROC5-000000.tmet?versionId=YCb1kT4q3abcpNP9ONVnMu90EVohjhSW
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC6.timd/ROC6-000000.segd/ROC6-000000.tdat:
      size: 143688
      sha256: "e9b76b1088b7082a0f99eb656ca13b3d5265e8546ab32cc86fa32ab387a830e8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC6.timd/ROC6-000000.segd/ROC6-000000.tdat?versionId=ifZ_8lcIF8PYwQY6WVJnwa51esaAMmsb
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC6.timd/ROC6-000000.segd/ROC6-000000.tidx:
      size: 11832
      sha256: "22d406a78dc8e7ad3603f4606c94fc81564505a2edcf4e7ae5e63a98fd3ad5db"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC6.timd/ROC6-000000.segd/ROC6-000000.tidx?versionId=4DWqYSoUlkM61ytb5wQR6_bRnWOxmreN
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC6.timd/ROC6-000000.segd/ROC6-000000.tmet:
      size: 16384
      sha256: "10dbfc4d116e5c30f3686c707540a324bb7fd325cc1222691419ce35d83279c4"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC6.timd/ROC6-000000.segd/ROC6-000000.tmet?versionId=1i8u.GHbX9eYWHEFNFP1CUBFONjj95oh
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC7.timd/ROC7-000000.segd/ROC7-000000.tdat:
      size: 141032
      sha256: "94d672980f6c309240104ecde766d87e36bfc34c9f1c874b0ce74ff36b16a774"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC7.timd/ROC7-000000.segd/ROC7-000000.tdat?versionId=MiCIX7PZ1YLjyZ4Md6leFmVafvYve5cR
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC7.timd/ROC7-000000.segd/ROC7-000000.tidx:
      size: 11832
      sha256: "58429381f7be197e759ad4e9c745555759fc1ca5187ce424cc63c5ad66b49c0d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC7.timd/ROC7-000000.segd/ROC7-000000.tidx?versionId=N3cyZAai4MFJKYijPjd9S8OzfLXWCdub
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC7.timd/ROC7-000000.segd/ROC7-000000.tmet:
      size: 16384
      sha256: "27edbeb0593d305f071aef5ab8243dcb9123d0b0ca7fe431c67bb9a48452e5d8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC7.timd/ROC7-000000.segd/ROC7-000000.tmet?versionId=sa3cF4E7ETvETvtyYgNty35Zkmvehkca
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC8.timd/ROC8-000000.segd/ROC8-000000.tdat:
      size: 141560
      sha256: "a1b169c76e3b2a2cf1c3f8a456bf97929ae2a6a30586002245dd8121efa8b468"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC8.timd/ROC8-000000.segd/ROC8-000000.tdat?versionId=3o6VdFiQK1kNG2a_XQghCGw3UnKmJ00k
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC8.timd/ROC8-000000.segd/ROC8-000000.tidx:
      size: 11832
      sha256: "5b0bd78b548b1479ab8db36c4cff0a4df750eddf86de406d1b3178d5a075a3a5"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC8.timd/ROC8-000000.segd/ROC8-000000.tidx?versionId=tDfdWyNs4jRCBIJqhPI3tvfSF6GtgI1I
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC8.timd/ROC8-000000.segd/ROC8-000000.tmet:
      size: 16384
      sha256: "381abe258e675f63559c332ef61bf00a84540fe77dd8be179d47b127b79e32a6"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC8.timd/ROC8-000000.segd/ROC8-000000.tmet?versionId=1ZBpZC3OvcK7y.56ALPf.ciSSJYfhESY
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC9.timd/ROC9-000000.segd/ROC9-000000.tdat:
      size: 140008
      sha256: "22f71bc6f0b1064f7fc2d6a4411502ffd3ca7f7916d02e39141f4111116716ee"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC9.timd/ROC9-000000.segd/ROC9-000000.tdat?versionId=4c8MAplvdS2R_pbwwfuCwN78sGl11t5T
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC9.timd/ROC9-000000.segd/ROC9-000000.tidx:
      size: 11832
      sha256: "da930bf66e1aeaefcafcaf490f06061632bfdd54242a98085efc05666c8eaaaa"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC9.timd/ROC9-000000.segd/ROC9-000000.tidx?versionId=V8umjkhS04rzEusppUaqmDnq0N3c1SMg
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC9.timd/ROC9-000000.segd/ROC9-000000.tmet:
      size: 16384
      sha256: "82c8324aaaef389abc8ea3894b8570a60d31b6061f108fe2dcc67851ce6fab6d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/ROC9.timd/ROC9-000000.segd/ROC9-000000.tmet?versionId=LPI9vgQMDUzyeiDiODxJVBeaFbGUXzVD
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP1.timd/RP1-000000.segd/RP1-000000.tdat:
      size: 139696
      sha256: "ae51c9fcf5115f2a87046e2149612c5fab61c532641f9734cf94fceb7cdc46f3"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP1.timd/RP1-000000.segd/RP1-000000.tdat?versionId=129MUJVonSLxXMQy99hNqzQbw_jdposg
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP1.timd/RP1-000000.segd/RP1-000000.tidx:
      size: 11832
      sha256: "9bcdc82a37bf10c22e52c4a723142f8faeaf00e0e1e4486dc6f21a6da38b96e5"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP1.timd/RP1-000000.segd/RP1-000000.tidx?versionId=gqvRvdrVHhnS85xnm7xOPbqn.ZtkS9da
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP1.timd/RP1-000000.segd/RP1-000000.tmet:
      size: 16384
      sha256: "f232ad3b5d494d0b638b3a3b8d49f735e9472db123a64b155d4276639127efb3"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP1.timd/RP1-000000.segd/RP1-000000.tmet?versionId=9e88RDOTSQ0I7gcWbLUHti9HVIqpYYhF
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP10.timd/RP10-000000.segd/RP10-000000.tdat:
      size: 140168
      sha256: "dc52c0dbd1ec14b22585533a53f5ea2d759524f4fceae05d4376e5c4edfcf8b8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP10.timd/RP10-000000.segd/RP10-000000.tdat?versionId=CC7jpMgUSveF0Q9ptouFo.auytbeDqHo
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP10.timd/RP10-000000.segd/RP10-000000.tidx:
      size: 11832
      sha256: "2c10cca173651cf51f8f8efb9dfc6cfe322e691e58a8ef22f3352364f2c96d9b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP10.timd/RP10-000000.segd/RP10-000000.tidx?versionId=Gir7Lap9pXZ7CwlQk0tr6KP6jjIfJFpb
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP10.timd/RP10-000000.segd/RP10-000000.tmet:
      size: 16384
      sha256: "e767b1527712325b37864bb8c2a49b17397e1d3dd5e0c912b1439844fc3ba9c4"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP10.timd/RP10-000000.segd/RP10-000000.tmet?versionId=DxVblm896XsV9GgKIP_N4nKBsBDd6D0g
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP11.timd/RP11-000000.segd/RP11-000000.tdat:
      size: 142472
      sha256: "ae2990193121a35484d6d52bfda7eab22b081f0be507ed3ff16ebf3b27d0c464"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP11.timd/RP11-000000.segd/RP11-000000.tdat?versionId=0YDkT_9ThjP4sbCqMNnZf0ug2rNaQjMs
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP11.timd/RP11-000000.segd/RP11-000000.tidx:
      size: 11832
      sha256: "549c6dcd12bd4fd0073a6a0ef3d7492a3ecf0cdbed7a56cd2fb2e8fa591d8b55"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP11.timd/RP11-000000.segd/RP11-000000.tidx?versionId=YbIyCXS4CADnjCFms92DtcizMxhzz7DR
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP11.timd/RP11-000000.segd/RP11-000000.tmet:
      size: 16384
      sha256: "69cd9a3e2acfb376ad2d13c6accc2fbbb77e891b3552eb0f6cb86e478ade9ccc"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP11.timd/RP11-000000.segd/RP11-000000.tmet?versionId=e08znXeMNKB9R7Y1yGaX0V1g0rDrEqAi
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP12.timd/RP12-000000.segd/RP12-000000.tdat:
      size: 143584
      sha256: "4a19ed4c75f95668f71ebc3ea7217bf8c1eceb17d5f46264f73814ff60ccb3d3"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP12.timd/RP12-000000.segd/RP12-000000.tdat?versionId=yjmhUblrqATz35ATPbi8GZRbMN54QuV4
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP12.timd/RP12-000000.segd/RP12-000000.tidx:
      size: 11832
      sha256: "c71bd89d87abbd22689410022e55c5b6c47acd4ee33bb3d2ffe42eaf9938adb8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP12.timd/RP12-000000.segd/RP12-000000.tidx?versionId=lSB3g.PwPAzMXH1ZNEU1Ecd6.GszkmHX
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP12.timd/RP12-000000.segd/RP12-000000.tmet:
      size: 16384
      sha256: "f4f4d9d8a22de1e23737ca7be1c65d6813099cdea6f4ef77d1007d9933af4278"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP12.timd/RP12-000000.segd/RP12-000000.tmet?versionId=irhyN4X1Q27N0GOeTB.t3.hgkyz4GYxw
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP13.timd/RP13-000000.segd/RP13-000000.tdat:
      size: 141200
      sha256: "18f47970b0b5176290fb959c10c3f1226300af61b4b44e187067842085f9574a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP13.timd/RP13-000000.segd/RP13-000000.tdat?versionId=v1NMuAa28EzPmkUOOAFRRNaehN6oFgd_
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP13.timd/RP13-000000.segd/RP13-000000.tidx:
      size: 11832
      sha256: "6076464561921bb3fe06812b7720597d7adba419e1ef186fc2a84bc321498b0b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP13.timd/RP13-000000.segd/RP13-000000.tidx?versionId=yLm6dIlpE5QuI8nbwCgu46jyGps4oRa.
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP13.timd/RP13-000000.segd/RP13-000000.tmet:
      size: 16384
      sha256: "1a8a793a1cbc25f66534a9b2cfa182ff66f33aa21fa3505eb73e92d7c5accdf3"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP13.timd/RP13-000000.segd/RP13-000000.tmet?versionId=9sJ3Iw49Gm6_g.BLBzUUuFFo4nTkiFQr
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP14.timd/RP14-000000.segd/RP14-000000.tdat:
      size: 138752
      sha256: "d4f47e05b274acd1116e6bb0d110518498f1a57d3deb1bf6d584fe337a3e277b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP14.timd/RP14-000000.segd/RP14-000000.tdat?versionId=vRvT2Uo4ASYpYooKQCN2vPj1Big_1RoE
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP14.timd/RP14-000000.segd/RP14-000000.tidx:
      size: 11832
      sha256: "095a6b3bc0b02b8db118a52c7535573833dbc8c353543399bc8525c481e8302a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP14.timd/RP14-000000.segd/RP14-000000.tidx?versionId=yl4KwZ2NOIHHluWxt5CcN9QUEykyHHtT
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP14.timd/RP14-000000.segd/RP14-000000.tmet:
      size: 16384
      sha256: "92167376e235ddd4d2fda1f9f30647a50b867c6796f9d1a46e11a048c0ddf2e9"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP14.timd/RP14-000000.segd/RP14-000000.tmet?versionId=Aj.YgmsU6jxhpF9Qp5X62BiLSmW8VPt0
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP15.timd/RP15-000000.segd/RP15-000000.tdat:
      size: 136264
      sha256: "597cacc8fa943cb680fb5eadec5a396ee94386703c54408cb15ecae2b2905463"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP15.timd/RP15-000000.segd/RP15-000000.tdat?versionId=1dNaNY9oJ5Zt8FwklI62C0.TjSPlrs6C
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP15.timd/RP15-000000.segd/RP15-000000.tidx:
      size: 11832
      sha256: "f07aca3663e0f67ac1ab5271f09752b9a3c226d5c5b47c01ed32d5e0637076c0"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP15.timd/RP15-000000.segd/RP15-000000.tidx?versionId=NxbPHCcSMi92nMSU.uuZWgo3mFgj3BIX
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP15.timd/RP15-000000.segd/RP15-000000.tmet:
      size: 16384
      sha256: "421f40af71f4b3cb3459dd80ef76b4f33f8de08ca58e0e6e33f97a9b1e1ad035"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP15.timd/RP15-000000.segd/RP15-000000.tmet?versionId=FjLxbOERmVlFGlLzB0xwvqYmnawOt7CW
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP16.timd/RP16-000000.segd/RP16-000000.tdat:
      size: 136400
      sha256: "b21a14c3fad29bc9d24e82921d4a5e77ccdaaecf316ec1f0071a7fc6b3b5c4f3"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP16.timd/RP16-000000.segd/RP16-000000.tdat?versionId=V.KM5SN0myBbr.BiZOF0EWD3vD2NqiUE
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP16.timd/RP16-000000.segd/RP16-000000.tidx:
      size: 11832
      sha256: "7c3fb8991986a89b6f520656ac4608bf1f26c94addf7e534a6ff819e4843b196"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP16.timd/RP16-000000.segd/RP16-000000.tidx?versionId=VcGPCJo5qE_GoQ3AG2CcoViHjEj52v5z
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP16.timd/RP16-000000.segd/RP16-000000.tmet:
      size: 16384
      sha256: "58b757ff0cff847b95b70eb295357578cc4a36966bd0a6334cc479d8a2776e4b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP16.timd/RP16-000000.segd/RP16-000000.tmet?versionId=SD1uqT5b_8J9lfdaJLuopoR9vZ1h.Skm
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP2.timd/RP2-000000.segd/RP2-000000.tdat:
      size: 139544
      sha256: "98a25e0e5bb397bbce5c1871dfd1ccbc1a0065f6db86f416c06b878cff1cf618"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP2.timd/RP2-000000.segd/RP2-000000.tdat?versionId=Zli54QI0B5kRwtiqcCL4EAftVukhxT5i
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP2.timd/RP2-000000.segd/RP2-000000.tidx:
      size: 11832
      sha256: "52fbc116807e953bc3daf5a06df8a8c96124dccd6854a6f5acde6851bfd89a53"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP2.timd/RP2-000000.segd/RP2-000000.tidx?versionId=LjRYqjXvcqs2Vs74itmrbOr0zls3XjQx
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP2.timd/RP2-000000.segd/RP2-000000.tmet:
      size: 16384
      sha256: "70df7ae9e17f7306f6db20e52ee366da7549c73eb8da6f1ee9393e3d3a8a36f7"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP2.timd/RP2-000000.segd/RP2-000000.tmet?versionId=.C_VcsLbGqXWwdVmn0phzVMXK_.Qkra5
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP3.timd/RP3-000000.segd/RP3-000000.tdat:
      size: 138200
      sha256: "c3cdfd51375b1fbc102de6836c4e7ccab60e0c18c286615aee8eccf202052302"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP3.timd/RP3-000000.segd/RP3-000000.tdat?versionId=kRbOuIzjvDRwK6z0mRSnODUW8kktwasD
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP3.timd/RP3-000000.segd/RP3-000000.tidx:
      size: 11832
      sha256: "36558c83039316dc135c6a4c5ea248b838787dd703d9bafdf7c2c741bf00894e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP3.timd/RP3-000000.segd/RP3-000000.tidx?versionId=mia8witHHSjbByUNp0G8KZWW9Ury_UeU
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP3.timd/RP3-000000.segd/RP3-000000.tmet:
      size: 16384
      sha256: "e3b8b652ed04601808a3e7a9f14fff723a5d99d78a25dcc6399561efae9c6308"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP3.timd/RP3-000000.segd/RP3-000000.tmet?versionId=3c.JZOkF7wRws7QNBzJ6cts9JQGMPPkc
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP4.timd/RP4-000000.segd/RP4-000000.tdat:
      size: 137616
      sha256: "a6a8f41becded6df2d9727392a48689ab97f03d3d3a25d46878cca4dea5dbccd"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP4.timd/RP4-000000.segd/RP4-000000.tdat?versionId=DyutpyIsCRcsXbudnVwv9jVwyiRkTrzs
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP4.timd/RP4-000000.segd/RP4-000000.tidx:
      size: 11832
      sha256: "46477861052405877f21feb41babcbf2e2169a56e6b0731d2b402c451d923f1e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP4.timd/RP4-000000.segd/RP4-000000.tidx?versionId=16jKLSlOj96OOQcx_l7vWu_65s977bsl
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP4.timd/RP4-000000.segd/RP4-000000.tmet:
      size: 16384
      sha256: "cf01c340a71233744232c2112a85dc9cfdfeff0ef91dcdc63f1a748a0f2a9981"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP4.timd/RP4-000000.segd/RP4-000000.tmet?versionId=.wjdYfVAgURNGWiqDVRNgtQDYuCUPmW.
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP5.timd/RP5-000000.segd/RP5-000000.tdat:
      size: 139320
      sha256: "00f0684951e1e767ac5bf618b166591d621efd6a0fb967ea5d09c73a0fa2a377"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP5.timd/RP5-000000.segd/RP5-000000.tdat?versionId=HkOSPZDwM5SXVLHq_EQo1uSE9G.v.pFF
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP5.timd/RP5-000000.segd/RP5-000000.tidx:
      size: 11832
      sha256: "b9f70a7a3f95d1c0120ee508883c27aa071624f5b354fc5dbb5c43db0357f2a2"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP5.timd/RP5-000000.segd/RP5-000000.tidx?versionId=FYkuDYIy6N9PNCRGzmWErQ9Rn35mr7iP
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP5.timd/RP5-000000.segd/RP5-000000.tmet:
      size: 16384
      sha256: "8bc4d483f1d6bcf4a06edd5e2bc4f04737b9f6fd659ccd00d7c403bb106e7a0b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP5.timd/RP5-000000.segd/RP5-000000.tmet?versionId=dG0.5JYPGirgjiruS35M23tZtcSs2OGR
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP6.timd/RP6-000000.segd/RP6-000000.tdat:
      size: 139992
      sha256: "35251ef7c75cdaafc729d74cdd54918d93c12d924115d780f3b08b831950da27"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP6.timd/RP6-000000.segd/RP6-000000.tdat?versionId=B1jzacW8BWujkHo7lhtoH51awBAWt2yg
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP6.timd/RP6-000000.segd/RP6-000000.tidx:
      size: 11832
      sha256: "54c8e2e62803d5883de474728b20f11dfe14cf07f56dda92db65845b656416fc"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP6.timd/RP6-000000.segd/RP6-000000.tidx?versionId=xAXoWEPbv2cJYvXtXmIMd7tGllVZqfx9
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP6.timd/RP6-000000.segd/RP6-000000.tmet:
      size: 16384
      sha256: "a3791ce77c10aff5276e4bed7520f58c395ec8c9e629d7066571ee411069d52a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP6.timd/RP6-000000.segd/RP6-000000.tmet?versionId=fRlkh17qggYf5Sy7GdGekkyXXHkUVV8u
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP7.timd/RP7-000000.segd/RP7-000000.tdat:
      size: 136056
      sha256: "6f3e194b4debc4ce67e81c1dd273eb4c273e031d4ec005608cfb8556db9ffca2"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP7.timd/RP7-000000.segd/RP7-000000.tdat?versionId=pW7E5JyGexsd23_FEexWL485RgL6O90C
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP7.timd/RP7-000000.segd/RP7-000000.tidx:
      size: 11832
      sha256: "82a0967e1d6ae3f1a90a72979ed159ec804119932e81d075565133a947b37292"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP7.timd/RP7-000000.segd/RP7-000000.tidx?versionId=xDON5mlwd.1piuhLz4CHLcLm1ez3tWet
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP7.timd/RP7-000000.segd/RP7-000000.tmet:
      size: 16384
      sha256: "85968ae930e8aeb0883e1af9562e41c2538704d958145fe92131050726ed8abd"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP7.timd/RP7-000000.segd/RP7-000000.tmet?versionId=zGNT1nzri1UVWd9c_SdLSkYmTY2A7m4F
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP8.timd/RP8-000000.segd/RP8-000000.tdat:
      size: 135816
      sha256: "9549830b5e71bc4d9cca15f489167412a3dcfeb3657fc902c182e44925fca426"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP8.timd/RP8-000000.segd/RP8-000000.tdat?versionId=ANtO4Aw3D6lBFSmjRYRv2KeAoUfm9Z3f
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP8.timd/RP8-000000.segd/RP8-000000.tidx:
      size: 11832
      sha256: "3e8383e5837cc867175858d8e2a31109600496dbf2a2d55963e62c469c801b2d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP8.timd/RP8-000000.segd/RP8-000000.tidx?versionId=7nLCdIlG3CFGfxucZuAiEw.273x2YTlI
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP8.timd/RP8-000000.segd/RP8-000000.tmet:
      size: 16384
      sha256: "78aa2f087515841787ef2e7a9cf4eccbbf2d81d0a9e1719db6ecd485391c6be4"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP8.timd/RP8-000000.segd/RP8-000000.tmet?versionId=c3BXHm6XLPFN.g_3eF6PFFbH38.AogZR
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP9.timd/RP9-000000.segd/RP9-000000.tdat:
      size: 138160
      sha256: "3ebf42c8ea82b56aeacbad5ac7f792cb744f8673e894e257b76c96e3e1d8dc79"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP9.timd/RP9-000000.segd/RP9-000000.tdat?versionId=RUK.RDkgJwp4g2svkqKZ.37EOCFI1q6I
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP9.timd/RP9-000000.segd/RP9-000000.tidx:
      size: 11832
      sha256: "6ae82026b0d8bacf07a06f97d94e2d6fca01b4fad91d8c3a3dff151af4df2f08"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP9.timd/RP9-000000.segd/RP9-000000.tidx?versionId=Owdvomr9OF5.vn1XjDnfW2AcZg3VLnWh
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP9.timd/RP9-000000.segd/RP9-000000.tmet:
      size: 16384
      sha256: "878cd017499cce60ec8395f083265fde1fcd3f2affaa995ee72ba982f0d9c0ac"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RP9.timd/RP9-000000.segd/RP9-000000.tmet?versionId=HRlqenNr3i8BZvN.DEWRcMMz2YOaGSAZ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ1.timd/RQ1-000000.segd/RQ1-000000.tdat:
      size: 139232
      sha256: "25fc9d1b6650ebf0c97828905d2df3c19e00dc466ee734ec49f2d98997c09846"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ1.timd/RQ1-000000.segd/RQ1-000000.tdat?versionId=8SCDVPrOuMPR2ghNJV0LY2tJBAyUucyX
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ1.timd/RQ1-000000.segd/RQ1-000000.tidx:
      size: 11832
      sha256: "76b139b8abc10f4510ef2c082f58b904adc5bf579703c23bb5d18fd082668686"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ1.timd/RQ1-000000.segd/RQ1-000000.tidx?versionId=ts5w_pgLDVhnL7YDMMnP6e9hOnlXpqpr
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ1.timd/RQ1-000000.segd/RQ1-000000.tmet:
      size: 16384
      sha256: "9e31454261033f1e569e70961c1a741e12bf00c241a577e45dbdda8c917dc54a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ1.timd/RQ1-000000.segd/RQ1-000000.tmet?versionId=YySkK2xMEpN5XN.T69_oQkhWO.CKgYY4
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ10.timd/RQ10-000000.segd/RQ10-000000.tdat:
      size: 138792
      sha256: "b091d073541a6d9e6f63fd6be4479c3657d383f2298745d759a206c944ba78b1"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ10.timd/RQ10-000000.segd/RQ10-000000.tdat?versionId=ZO9Ai9BxgX8vGw8C85v4jAXBbi9LeQfR
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ10.timd/RQ10-000000.segd/RQ10-000000.tidx:
      size: 11832
      sha256: "1af06b1fb47926531a68434336d2e79a242107a8a93194c0ef374ffedb52c15b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ10.timd/RQ10-000000.segd/RQ10-000000.tidx?versionId=S8.rQxA8urwqMfSz8W_VQJ.N2qagoDQF
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ10.timd/RQ10-000000.segd/RQ10-000000.tmet:
      size: 16384
      sha256: "3bf7ca4f56c2e4bd695f048da0c80344f88f7f3727c03125f2dc13d2ed1643ad"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ10.timd/RQ10-000000.segd/RQ10-000000.tmet?versionId=dI4sJmHnpeHB2EnjvAIKBgKPCS.91tfI
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ11.timd/RQ11-000000.segd/RQ11-000000.tdat:
      size: 138632
      sha256: "7e2200c6779410f99a557e199d3a427df6f361b8d66c732f7b584e7aa7a07946"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ11.timd/RQ11-000000.segd/RQ11-000000.tdat?versionId=GwyG1uH35zLRIQIKMk3gSU7LXGhLUhqC
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ11.timd/RQ11-000000.segd/RQ11-000000.tidx:
      size: 11832
      sha256: "02567fe45468adc228438f6b80bae9506e68d94688334f90cc021b1723084922"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ11.timd/RQ11-000000.segd/RQ11-000000.tidx?versionId=BkcT7Cmu_zZA4R9jB6PliYddGTYEFjNS
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ11.timd/RQ11-000000.segd/RQ11-000000.tmet:
      size: 16384
      sha256: "6665f30c6c0c49cb33199760c63e78f376ed3bc0a363d3050473069fee1999bb"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ11.timd/RQ11-000000.segd/RQ11-000000.tmet?versionId=VVTho8Vh4XYHB3LFf416gX9KIJaVsg6l
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ12.timd/RQ12-000000.segd/RQ12-000000.tdat:
      size: 138904
      sha256: "959dbb2ab7b127146a353b3939e09372db1a8e8eb7e03d4d694d9bc76ec3214a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ12.timd/RQ12-000000.segd/RQ12-000000.tdat?versionId=Wwre8ZxcoeLHCCtLl0OKelcFFHUiXa8.
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ12.timd/RQ12-000000.segd/RQ12-000000.tidx:
      size: 11832
      sha256: "58493a48f788d20e65f9872c36a04eb394bc86d004501fb0b617e41fc82336ce"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ12.timd/RQ12-000000.segd/RQ12-000000.tidx?versionId=BBHPH2aK05tqcInjuWvdUqd7N0mbDdoR
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ12.timd/RQ12-000000.segd/RQ12-000000.tmet:
      size: 16384
      sha256: "eb0fd8fa1dc49b5121ac14886306495c6674afa9a6f78f5d6d2a3c4e582a8d25"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ12.timd/RQ12-000000.segd/RQ12-000000.tmet?versionId=oClUPVQa9T7xCHKJbyhlgrhpidYD6oll
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ13.timd/RQ13-000000.segd/RQ13-000000.tdat:
      size: 139664
      sha256: "d74f31c0ec7dbdd112a09a562a9641f106246a70cd0c7cd7331853bfee500d36"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ13.timd/RQ13-000000.segd/RQ13-000000.tdat?versionId=H5ElRgqVmOf0wDhSe_5FXP_DnExYJnOL
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ13.timd/RQ13-000000.segd/RQ13-000000.tidx:
      size: 11832
      sha256: "6dfd9499c27cf90af0b5cefcb0c35d32345c2c3a3d062f93f5d57f269dcfba4c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ13.timd/RQ13-000000.segd/RQ13-000000.tidx?versionId=1XYPmpEWVQk23FLBRQYtm_O5Te2kwgiG
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ13.timd/RQ13-000000.segd/RQ13-000000.tmet:
      size: 16384
      sha256: "c45b94ad48d719a60165a42990389e55e2d8b8dcf205a170798f08c707184256"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ13.timd/RQ13-000000.segd/RQ13-000000.tmet?versionId=2NToyRbaRCHbsDdbf4cQZbzUXHRJfH.t
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ14.timd/RQ14-000000.segd/RQ14-000000.tdat:
      size: 140336
      sha256: "27cb9f1ee5ed29e6c0abf8885de22df8e648373a0a5f89e6b68e11e6143e3eb4"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ14.timd/RQ14-000000.segd/RQ14-000000.tdat?versionId=o2Ccw2i8DZ8atcxKEgstKaUyyAgxQz.m
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ14.timd/RQ14-000000.segd/RQ14-000000.tidx:
      size: 11832
      sha256: "1d11b96b02731fe25d8ec688698ee23ce940280aacde507368461f0d95761f5c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ14.timd/RQ14-000000.segd/RQ14-000000.tidx?versionId=cZcTkgHjhObdcT2FSXK_lwf6R_2JHQq6
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ14.timd/RQ14-000000.segd/RQ14-000000.tmet:
      size: 16384
      sha256: "c5fb09370b882d7b46bdf85b08354ae73e8e0895d6f59c7b8c84bde45ad6079e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ14.timd/RQ14-000000.segd/RQ14-000000.tmet?versionId=rrQ1PG9tWCfZMoqWcfLu.Hm6hramTPgm
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ15.timd/RQ15-000000.segd/RQ15-000000.tdat:
      size: 140528
      sha256: "4675b668bbd4777196fb5ef601afea6b8cfb82945893a9b32856a8b4a32145a2"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ15.timd/RQ15-000000.segd/RQ15-000000.tdat?versionId=RdAKaw7PB0YXfC1lxVWvsVm_eA5BEW_6
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ15.timd/RQ15-000000.segd/RQ15-000000.tidx:
      size: 11832
      sha256: "d57c7dfd66e4fccdf4a555236b1ff54e12ac1edb8ca0fd45279275c0b3c63b4b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ15.timd/RQ15-000000.segd/RQ15-000000.tidx?versionId=juznshbCerNYXzOhusbss6Bdy90kOR1i
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ15.timd/RQ15-000000.segd/RQ15-000000.tmet:
      size: 16384
      sha256: "86586a24ea72f81f1ce16a035e304884b9a35b82c9a82887d34d3d7dbf7804f7"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ15.timd/RQ15-000000.segd/RQ15-000000.tmet?versionId=oGR6pez1Y5r6lcrrJO7fRmLM1ygUK4td
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ16.timd/RQ16-000000.segd/RQ16-000000.tdat:
      size: 139192
      sha256: "fed9470bc1e9c5c55e96be293d034e28d0d961aa3c6a83393f3b1da5a1bd1978"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ16.timd/RQ16-000000.segd/RQ16-000000.tdat?versionId=f9GpRg.us1Hvn1ejgkKJixoaf7oRcSzB
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ16.timd/RQ16-000000.segd/RQ16-000000.tidx:
      size: 11832
      sha256: "f4d2a8ff6127dcae1102583d5ea671afb3c67cd9448c7751602c2eed16101601"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ16.timd/RQ16-000000.segd/RQ16-000000.tidx?versionId=qA3MQtHhENmf9Z64I1OckACFBC7KK5YA
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ16.timd/RQ16-000000.segd/RQ16-000000.tmet:
      size: 16384
      sha256: "24309bf35366e123410aa02a8f50b723c79bddff3b6b3fe0997090a08e2f7db2"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ16.timd/RQ16-000000.segd/RQ16-000000.tmet?versionId=wl5eupRgEeiCjnBmAoUaJ8N7AR6h5zGp
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ2.timd/RQ2-000000.segd/RQ2-000000.tdat:
      size: 143136
      sha256: "7fdf85f1f4e6a51549ddfd480e97a1256fddbc7d3e8865b3ea745888b1f1a798"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ2.timd/RQ2-000000.segd/RQ2-000000.tdat?versionId=yW0NjHXux_TPFszDXIeV91zfxhiArnoj
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ2.timd/RQ2-000000.segd/RQ2-000000.tidx:
      size: 11832
      sha256: "20b46f198a371c5c1a9ecdf57d5dcb4c7cca26c02cbbac08dd98987521ab0844"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ2.timd/RQ2-000000.segd/RQ2-000000.tidx?versionId=J0NJ_AxkcGh7cn1AlESvoEOv7vTC4.9e
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ2.timd/RQ2-000000.segd/RQ2-000000.tmet:
      size: 16384
      sha256: "28300d084537c481a2701f4eb5722347be7dbe4bddcf1827cab204e9690f062b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ2.timd/RQ2-000000.segd/RQ2-000000.tmet?versionId=LJOkp7xxyTd6SntgEt0ubqWRRhpzczMY
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ3.timd/RQ3-000000.segd/RQ3-000000.tdat:
      size: 142328
      sha256: "15dabddaf236317091740c128dc938306472ab5b78be587bdf7c89f037a15fa5"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ3.timd/RQ3-000000.segd/RQ3-000000.tdat?versionId=I7nx.8sCXL9IijmfmDMSdaZ2xlz7gBAr
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ3.timd/RQ3-000000.segd/RQ3-000000.tidx:
      size: 11832
      sha256: "92730e30a202b3e08834178ac31f28c442e67c84462b2597e890398809cc1704"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ3.timd/RQ3-000000.segd/RQ3-000000.tidx?versionId=HtkhnWS7JC4WnvF4BIxUVYRVhh1g25uZ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ3.timd/RQ3-000000.segd/RQ3-000000.tmet:
      size: 16384
      sha256: "19aecb57f61b59f2033e1190594e3b9038f7be88206366c29082e5b24a03c598"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ3.timd/RQ3-000000.segd/RQ3-000000.tmet?versionId=PH8tvoqZ0niaO1tet0P56TgRMpekLEOt
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ4.timd/RQ4-000000.segd/RQ4-000000.tdat:
      size: 140472
      sha256: "6212f01b818d8639d724078a290da21208074fc8a2c99f17a929e782ee5e2c38"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ4.timd/RQ4-000000.segd/RQ4-000000.tdat?versionId=9QKuP_qXVdmAT7RPNpqgh6hH_Nqyv43v
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ4.timd/RQ4-000000.segd/RQ4-000000.tidx:
      size: 11832
      sha256: "689abe2f8244ef2e9bea5007fa73f2033438930fea9fa5db13e103b7d91c1dbd"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ4.timd/RQ4-000000.segd/RQ4-000000.tidx?versionId=8ibTeFKn.snZ6xpgJ_iD4FMUBwNNr7NJ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ4.timd/RQ4-000000.segd/RQ4-000000.tmet:
      size: 16384
      sha256: "6e59cd4370c81d0675fef31429bdc14cce9ce60ff3884a0ede11bd8532ef4678"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ4.timd/RQ4-000000.segd/RQ4-000000.tmet?versionId=sGw6Lum6l43e2bRMwrTXmFUJPSzdMNMo
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ5.timd/RQ5-000000.segd/RQ5-000000.tdat:
      size: 138776
      sha256: "5fde3712f7bec04724bec43711a1bf622e83a17afcaa2850e90231dac1818d15"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ5.timd/RQ5-000000.segd/RQ5-000000.tdat?versionId=TYRLu8dGmyq7RitJy15t.PT0Z5PU3Hot
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ5.timd/RQ5-000000.segd/RQ5-000000.tidx:
      size: 11832
      sha256: "8943498303e503ce704d843d6a6f858327ed0ce2ae853f56a01c77249964d16e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ5.timd/RQ5-000000.segd/RQ5-000000.tidx?versionId=PneqL7bwhzhM_u8o4qd39KJxGKki0ztn
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ5.timd/RQ5-000000.segd/RQ5-000000.tmet:
      size: 16384
      sha256: "392f2661479fafbbc2afaf5364115927757127c1032f2255ca01dbf96181caa9"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ5.timd/RQ5-000000.segd/RQ5-000000.tmet?versionId=azamEI1Bh42Ay8SOeLp6Q.uJqlX6BHls
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ6.timd/RQ6-000000.segd/RQ6-000000.tdat:
      size: 138152
      sha256: "3da8d6dbbcff33caaa3615665019301d48dcc7eb3170c9843f5115177350b9c6"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ6.timd/RQ6-000000.segd/RQ6-000000.tdat?versionId=SOo56ixtvI04tbkaQ06Le.8ID4CIzncg
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ6.timd/RQ6-000000.segd/RQ6-000000.tidx:
      size: 11832
      sha256: "0bdffcf7197b68ed8f15c2dff8b4f24e3ab30474d53303ea7a234268eddbecd8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ6.timd/RQ6-000000.segd/RQ6-000000.tidx?versionId=8ThcyZcWqc6qTyZFjAn2hvyiACqDyiht
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ6.timd/RQ6-000000.segd/RQ6-000000.tmet:
      size: 16384
      sha256: "9d5796b039d1c37d0077cb8575e685cfc763b9d72a8dd04eeeda67ed53af127c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ6.timd/RQ6-000000.segd/RQ6-000000.tmet?versionId=lYygB_sbI69tsrclQEQTfHAACRceUw4C
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ7.timd/RQ7-000000.segd/RQ7-000000.tdat:
      size: 137704
      sha256: "7b3d693807feac05db5860dd2c22371ba4d7221f304f13d66f4dda76497f1e58"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ7.timd/RQ7-000000.segd/RQ7-000000.tdat?versionId=6mjjkS_BD.w1iatGSITmlIGtod0X1oV2
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ7.timd/RQ7-000000.segd/RQ7-000000.tidx:
      size: 11832
      sha256: "73f76dfa6963e432d75552f1e4ae136ea42643a1e4d7e66f2726298bec2b2714"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ7.timd/RQ7-000000.segd/RQ7-000000.tidx?versionId=aohNgkHYz1.NoTGHdkuQV4qgkaf9lxRK
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ7.timd/RQ7-000000.segd/RQ7-000000.tmet:
      size: 16384
      sha256: "bb6d7145c26b3ce35c2661ef0262634e71fd18a94c9683bf4c48756ec08cf64e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ7.timd/RQ7-000000.segd/RQ7-000000.tmet?versionId=4hn5nlrMdMq4urSPNjUz257ZEAxzHhks
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ8.timd/RQ8-000000.segd/RQ8-000000.tdat:
      size: 137952
      sha256: "571c25984289c0253ca59e6644d129724c15f1e90596f08f4ba0540d4424f115"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ8.timd/RQ8-000000.segd/RQ8-000000.tdat?versionId=FEiMVFtIgVmDofihGdgAFIYj.PMD.Au8
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ8.timd/RQ8-000000.segd/RQ8-000000.tidx:
      size: 11832
      sha256: "23d6a94ec33fe61b37424205a91f444c6eab13e77af469846d25794ce397d500"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ8.timd/RQ8-000000.segd/RQ8-000000.tidx?versionId=46vPbJD9.JbLDc8V6AghT2cgM1cThMwX
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ8.timd/RQ8-000000.segd/RQ8-000000.tmet:
      size: 16384
      sha256: "e83533f81c31c6efbe3efdd1c8657aa76c31b31bab13596d81cdc54e95ad0463"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ8.timd/RQ8-000000.segd/RQ8-000000.tmet?versionId=mLWVpxK8wsvbAPuPhNhlckPbQ_wfvVw4
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ9.timd/RQ9-000000.segd/RQ9-000000.tdat:
      size: 138712
      sha256: "fdc156733a2da6a70572cf769fb4111c4314c04c232235ab055fb3dc77e63847"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ9.timd/RQ9-000000.segd/RQ9-000000.tdat?versionId=kD6y5xHDEuRPW6S1Bv1Me1LQ5uGXaDy9
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ9.timd/RQ9-000000.segd/RQ9-000000.tidx:
      size: 11832
      sha256: "fa94a339d2a5b97e2dea65b157173c3998c2b2c6696922ab6a6ed82054d853b4"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ9.timd/RQ9-000000.segd/RQ9-000000.tidx?versionId=N0jH5f3QmgFbJt9blZ6LTcH6ugmEI2qa
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ9.timd/RQ9-000000.segd/RQ9-000000.tmet:
      size: 16384
      sha256: "18b10f8aee7d635064e6778f99797bf4af9b4605e3637489e6faf8a8f1465095"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RQ9.timd/RQ9-000000.segd/RQ9-000000.tmet?versionId=WBF8WRERfx_c7xChANRUR0zcqrmbGYGG
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV1.timd/RV1-000000.segd/RV1-000000.tdat:
      size: 136760
      sha256: "f07ddf8ecb2251498634c27de5371e0e8577e1713afd662c69e174c328ae9160"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV1.timd/RV1-000000.segd/RV1-000000.tdat?versionId=jc5evGYv2d0FCqb42p5i2mtxTQSegk7a
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV1.timd/RV1-000000.segd/RV1-000000.tidx:
      size: 11832
      sha256: "ba517b9acafafaef4a3a69303e9d2ebc19f97dc81488320c54f4858da1ac24e5"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV1.timd/RV1-000000.segd/RV1-000000.tidx?versionId=jH8czKrQvUicVIS27OAFTqOy77qfT0h2
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV1.timd/RV1-000000.segd/RV1-000000.tmet:
      size: 16384
      sha256: "9b1c806ea5948fe2f11c7f0706aaece5247b48cb6a8746e0f2a4d88bc1eb50cd"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV1.timd/RV1-000000.segd/RV1-000000.tmet?versionId=yymLFSoxEBpsj1DQLOaj_uNmtjpWAKdX
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV10.timd/RV10-000000.segd/RV10-000000.tdat:
      size: 139032
      sha256: "95efd12eec64d46c28ebb199cc9be488ea9b9e2d3492217ded475385fcbff49c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV10.timd/RV10-000000.segd/RV10-000000.tdat?versionId=jnYhkgDOmgVqglgDxa9C8t5P8sdMFS8E
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV10.timd/RV10-000000.segd/RV10-000000.tidx:
      size: 11832
      sha256: "54414880c2e732ab3155cba609d59a4f662a447c178ee3afa941edb20e8b0533"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV10.timd/RV10-000000.segd/RV10-000000.tidx?versionId=1CZhmDlNPtoFbYuICPC1zRWUhw15QpfC
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV10.timd/RV10-000000.segd/RV10-000000.tmet:
      size: 16384
      sha256: "981dacdf46a7ab7259ad37e7096649232015d0b8f709fab7c3f70086deb4e3e5"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV10.timd/RV10-000000.segd/RV10-000000.tmet?versionId=DNjLYFSSxZEpgB9fKnFXyMoR_WyL2mWm
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV11.timd/RV11-000000.segd/RV11-000000.tdat:
      size: 143368
      sha256: "e790a0a76e999d43ceeaa3e5a4a850ff0f16893e075b66d33cf3c1ea21ea78f8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV11.timd/RV11-000000.segd/RV11-000000.tdat?versionId=015ff2r_lsZYtiO7BFptJ1YtWU_Xz17Q
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV11.timd/RV11-000000.segd/RV11-000000.tidx:
      size: 11832
      sha256: "bd31621fe18ebddfd2ecbd0c0b02bdd3e0ba38075e56515e9dd6033474d51931"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV11.timd/RV11-000000.segd/RV11-000000.tidx?versionId=vqQmg4HkNxX5eaf3EEP_PHjP22efkgQW
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV11.timd/RV11-000000.segd/RV11-000000.tmet:
      size: 16384
      sha256: "d2f7c98af20ddc6d0a7a57afc2e97e31a28692bf97515cf712e986b236312bd6"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV11.timd/RV11-000000.segd/RV11-000000.tmet?versionId=_OzebUiSWJNCzl7s92zPgfO5EGi8q9wW
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV12.timd/RV12-000000.segd/RV12-000000.tdat:
      size: 144064
      sha256: "015c11d8c4b780bb2717e76ae3378503100e7ea13147f717cd9ac113241628fd"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV12.timd/RV12-000000.segd/RV12-000000.tdat?versionId=znivpeKvmHFySJ6_V4YnLJT5LWvy3BNZ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV12.timd/RV12-000000.segd/RV12-000000.tidx:
      size: 11832
      sha256: "7495a098dbee86bcdb57fcf61a13e3576b6a07424efd56503a72650d7f1855d6"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV12.timd/RV12-000000.segd/RV12-000000.tidx?versionId=._4jho3VTGalR_kKmWjObs0D52ta.D2Y
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV12.timd/RV12-000000.segd/RV12-000000.tmet:
      size: 16384
      sha256: "63d0d1240c0f71fb81508a508cb81ecf8efd5c59d0b4ff8b423014c27e6f4afc"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV12.timd/RV12-000000.segd/RV12-000000.tmet?versionId=tl4lSPdvoXF_6jrKAXLzSmsRo7c6NSKi
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV13.timd/RV13-000000.segd/RV13-000000.tdat:
      size: 141592
      sha256: "9b148a9302858ed57fc6d42e01b32bad70e943f6721e8ddeeaf6055a32bf3e26"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV13.timd/RV13-000000.segd/RV13-000000.tdat?versionId=j.i3lsghowTF4vHHYoaiGrk4PCxm9P1T
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV13.timd/RV13-000000.segd/RV13-000000.tidx:
      size: 11832
      sha256: "fb47a71b3a4246b1df8022c2fe07c115d4bdcccd00531b77cc2bc6c6a9212c43"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV13.timd/RV13-000000.segd/RV13-000000.tidx?versionId=xFQU2RQsxaXhi1oKgKTQTAkTcRS4x5j7
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV13.timd/RV13-000000.segd/RV13-000000.tmet:
      size: 16384
      sha256: "d6b238487369feccfafa1a717aa339b2ce71973fd592a314a08abf291a769410"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV13.timd/RV13-000000.segd/RV13-000000.tmet?versionId=mC6RqoRKkVS2E6y2g7y823yD_rX2rCpU
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV14.timd/RV14-000000.segd/RV14-000000.tdat:
      size: 141632
      sha256: "17b300715606a12810dd83f71543a62c5038becf03a31262c8cffcc24f2e50f6"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV14.timd/RV14-000000.segd/RV14-000000.tdat?versionId=kJpo6I7vBbAO8Ha26VoyRnArxYQZunBF
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV14.timd/RV14-000000.segd/RV14-000000.tidx:
      size: 11832
      sha256: "345e5a6ca19da208c80cad39a9faf7f441f5ecb21103e9d759a22af0f90a7cd7"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV14.timd/RV14-000000.segd/RV14-000000.tidx?versionId=6010MikTGLWYViQ0mpVuJSUNfg22EFhj
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV14.timd/RV14-000000.segd/RV14-000000.tmet:
      size: 16384
      sha256: "090a97dc9017e563d98bd5dfd916a653f44eeb9e6e9c141fb2cbeb9a4b2f439e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV14.timd/RV14-000000.segd/RV14-000000.tmet?versionId=.5F7DAjhGKcAboysfhhORIa9.v6NpcsY
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV15.timd/RV15-000000.segd/RV15-000000.tdat:
      size: 140784
      sha256: "b48d7e56aba180333745d037e4c22e74261f64d807347d190f60b8397db829ad"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV15.timd/RV15-000000.segd/RV15-000000.tdat?versionId=p1n8wDyIHLiJ.fIrUNClO8dq.NEj66Ws
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV15.timd/RV15-000000.segd/RV15-000000.tidx:
      size: 11832
      sha256: "e8c1c6762559e8715554dbb48f816310fb34854cf97f520722a99e8dc354ea90"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV15.timd/RV15-000000.segd/RV15-000000.tidx?versionId=6Gk2YtOmJnRruP_9EBTVofSMKreul5bU
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV15.timd/RV15-000000.segd/RV15-000000.tmet:
      size: 16384
      sha256: "4e7f419dfbc8f774cc67918dff6a220acfd94f120fb489b6ae9021d7d97e7924"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV15.timd/RV15-000000.segd/RV15-000000.tmet?versionId=KD_eqGAuJ8lrs2D7qsdooU5RvLbLFYmH
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV16.timd/RV16-000000.segd/RV16-000000.tdat:
      size: 140792
      sha256: "d17383f3db85ce3f0cdfe8c8eed4d4a9cffc4d922803a6bb0b87de8daaec80ee"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV16.timd/RV16-000000.segd/RV16-000000.tdat?versionId=ZNoRBtXU71Rfv._tmxee9j7FLbcQpNlr
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV16.timd/RV16-000000.segd/RV16-000000.tidx:
      size: 11832
      sha256: "e5bffadda1ebad6035cc1e2452472a516a05a71f1680621eb94f050b36f93aca"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV16.timd/RV16-000000.segd/RV16-000000.tidx?versionId=ZxeomtSPbWJ81EP7aW7VQ7M1XbcZ4pv2
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV16.timd/RV16-000000.segd/RV16-000000.tmet:
      size: 16384
      sha256: "d6336dc84893425e8c14fdf952799c7693ab428f4e07399e790b4c0bdb2db70f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV16.timd/RV16-000000.segd/RV16-000000.tmet?versionId=vUJVVvx3wv3gbxCi1hgUAxDDOSDs_gCL
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV2.timd/RV2-000000.segd/RV2-000000.tdat:
      size: 137600
      sha256: "aa42e25c683e6b333610c1bdb82c941158503a1de6aec026c7769f734de347f2"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV2.timd/RV2-000000.segd/RV2-000000.tdat?versionId=MU3lCn38jMszX8x004MBPm5MMkhSRSy6
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV2.timd/RV2-000000.segd/RV2-000000.tidx:
      size: 11832
      sha256: "176be8085d44991d0e783c9f6c2304b4d0c9cad939a6cbc77e40438751559e11"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV2.timd/RV2-000000.segd/RV2-000000.tidx?versionId=bXlorrEJRuS3nU9n0Om7LEXn8vVzYcFp
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV2.timd/RV2-000000.segd/RV2-000000.tmet:
      size: 16384
      sha256: "97ae0862fa60cb78d17f5c5d6eb4ed94c1efae4f384891a06b66ca7ce22f7306"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV2.timd/RV2-000000.segd/RV2-000000.tmet?versionId=a8mWRXIpYVMuM9ej.Q76YNj.VjV1WTk.
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV3.timd/RV3-000000.segd/RV3-000000.tdat:
      size: 136920
      sha256: "2418d15955db79edf7424f361bf91f97d423c8312f8073cf8c5603fa6c80c3a8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV3.timd/RV3-000000.segd/RV3-000000.tdat?versionId=nyCK4FBLuzu8FSbTfBhGFfuRT0yvJmoY
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV3.timd/RV3-000000.segd/RV3-000000.tidx:
      size: 11832
      sha256: "b326bf24f22d57b50e7ddc603f2917168335b03f6e55f6bb21be63ce30d110df"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV3.timd/RV3-000000.segd/RV3-000000.tidx?versionId=8uJzqyKbFT_joMOgAJ6xpLkf78o1MZkr
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV3.timd/RV3-000000.segd/RV3-000000.tmet:
      size: 16384
      sha256: "3ff0588f16dbc10565006e4cbb35d7d6cdf9641a7ce682ab98fa29703fc45237"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV3.timd/RV3-000000.segd/RV3-000000.tmet?versionId=FJX4DQbiqg0tyh9hFs29uI3X8MDDTK6x
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV4.timd/RV4-000000.segd/RV4-000000.tdat:
      size: 137224
      sha256: "74c18ebbb55a9d53f9f3cf95facabab59355d9917cfa37e4c90570e1bce3808d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV4.timd/RV4-000000.segd/RV4-000000.tdat?versionId=ZQ8bJXxdoIISM7lTMKGXFpZ7G54iEh_.
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV4.timd/RV4-000000.segd/RV4-000000.tidx:
      size: 11832
      sha256: "0b7f9083d1b3d8e2cb6a932a5f76abd7161f79d5a1a97cdd0509176202e7164e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV4.timd/RV4-000000.segd/RV4-000000.tidx?versionId=OoZW2F3ikxucSOeQHdOV.fBtp7Pdo78f
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV4.timd/RV4-000000.segd/RV4-000000.tmet:
      size: 16384
      sha256: "171b7d903a6317f71030db4ea15ea77346f933e7ab3d34f58b0e4bb7f9a0f93b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV4.timd/RV4-000000.segd/RV4-000000.tmet?versionId=wC8IGMjWb932KYDs2whmlwR4AcUqCxwJ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV5.timd/RV5-000000.segd/RV5-000000.tdat:
      size: 137800
      sha256: "283b057539287b71c22944d8438d536ecdee57c747e44a21e0a59c46ddcee066"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV5.timd/RV5-000000.segd/RV5-000000.tdat?versionId=Nqt9iM6qI4lqFHRdDVAa.bI.IHp4ef51
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV5.timd/RV5-000000.segd/RV5-000000.tidx:
      size: 11832
      sha256: "61db8fece57d43e373a950a27fcd492be3683910e76d743fcb1ce5f793e1e966"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV5.timd/RV5-000000.segd/RV5-000000.tidx?versionId=SndI4GErd4OYJmM.CYLviud5RIzBOMzJ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV5.timd/RV5-000000.segd/RV5-000000.tmet:
      size: 16384
      sha256: "abd0b957801132b2ebb3edfe7b13c61f814d44fe2e69aa569a2eac1f56e2621a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV5.timd/RV5-000000.segd/RV5-000000.tmet?versionId=qx1JBnkG.zdFBdF9n7GQ8NdVbppEVBBV
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV6.timd/RV6-000000.segd/RV6-000000.tdat:
      size: 138384
      sha256: "e32d717b3e4b8fd75a6111c2b57dcc42d2ac0f880f041ca278bcafd0aced8987"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV6.timd/RV6-000000.segd/RV6-000000.tdat?versionId=D9YmbgiSzRkWkGhuHwRLi24zg1sUpR5_
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV6.timd/RV6-000000.segd/RV6-000000.tidx:
      size: 11832
      sha256: "12492b99ed00961ccdd3aefae249d72cb313b22082be56440dddbfe0ffab2a4f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV6.timd/RV6-000000.segd/RV6-000000.tidx?versionId=AebnqmQeNzDS238Et_vloBE8050D9i_8
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV6.timd/RV6-000000.segd/RV6-000000.tmet:
      size: 16384
      sha256: "5cb43e3aeb4d952450e623de9ade7876164851cce94ed43b4471631e850825db"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV6.timd/RV6-000000.segd/RV6-000000.tmet?versionId=1WcCwuLQFT8tsMAeeeb7BorAQmH_acPM
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV7.timd/RV7-000000.segd/RV7-000000.tdat:
      size: 138272
      sha256: "113eea9dc056c807c580de1e9f230ba05672a2c6e76ede59cdab2038c9e8bb78"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV7.timd/RV7-000000.segd/RV7-000000.tdat?versionId=jGulSiKSlRoTtG4MgBnlczuBDD04cvxm
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV7.timd/RV7-000000.segd/RV7-000000.tidx:
      size: 11832
      sha256: "cf142cb137df6d6f7831d663b203cda59a355258ace0a86464f6db920b824e34"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV7.timd/RV7-000000.segd/RV7-000000.tidx?versionId=wOVZpIg9kQR2L_Jc1BEVqgooqJ0uojZp
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV7.timd/RV7-000000.segd/RV7-000000.tmet:
      size: 16384
      sha256: "547c11ede9a0744166803ce806f2a85024f0f6230f95bcbf875e2f44e0e27457"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV7.timd/RV7-000000.segd/RV7-000000.tmet?versionId=YRgexIjNDMEGnWa8TLuCvdASFm0pddAy
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV8.timd/RV8-000000.segd/RV8-000000.tdat:
      size: 138384
      sha256: "0239c67f86873cf51ec350a1c3761080fddc875d40056b7b480c667b76c331e6"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV8.timd/RV8-000000.segd/RV8-000000.tdat?versionId=SZXLgUlvmrKMKlsEWrV.kftvqAAaSMb3
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV8.timd/RV8-000000.segd/RV8-000000.tidx:
      size: 11832
      sha256: "28884479fa1999edf2a75dfea183e9220c9d9c0a32203ec618b8c7573f7d50ba"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV8.timd/RV8-000000.segd/RV8-000000.tidx?versionId=ALaHSM3QYvEkqX23jvRFCY9QB2y6ckx6
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV8.timd/RV8-000000.segd/RV8-000000.tmet:
      size: 16384
      sha256: "4f880f9d4666064d87aa35c9773c7470ba9fe2f80ba106d91580613d2726311c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV8.timd/RV8-000000.segd/RV8-000000.tmet?versionId=N.qV9c3kA0_h.wKKPsamsuVUsIC3G4lf
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV9.timd/RV9-000000.segd/RV9-000000.tdat:
      size: 137176
      sha256: "0a62688eb84e3c225e01d5f246b6361d2d395701e116cb4a53963858bfc3311a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV9.timd/RV9-000000.segd/RV9-000000.tdat?versionId=JRP58CQn.5mOuDDmCjHjdgsNgTr761IJ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV9.timd/RV9-000000.segd/RV9-000000.tidx:
      size: 11832
      sha256: "828f4269ef12b695644fe63e57811d8be65a8130c8b91ac4519d6451c3eeeefc"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV9.timd/RV9-000000.segd/RV9-000000.tidx?versionId=ef0Thiykh7M.RNYO8EchbGVypX7SY3ux
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV9.timd/RV9-000000.segd/RV9-000000.tmet:
      size: 16384
      sha256: "6610c17a79026f38241f30fce60bdb86556a76fb455fe4d1e5f7cd347af542d8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RV9.timd/RV9-000000.segd/RV9-000000.tmet?versionId=pyLx4oDAfMNdG_rNuXluX0k43zPvTLrX
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY1.timd/RY1-000000.segd/RY1-000000.tdat:
      size: 139544
      sha256: "0c41fa182e8629144bc49459abf54a59178f78ed9c766a74cc9fae28dad2a4f5"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY1.timd/RY1-000000.segd/RY1-000000.tdat?versionId=mlaVRMlVeBE6zAjQSXE0.bTCvWv9_WvY
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY1.timd/RY1-000000.segd/RY1-000000.tidx:
      size: 11832
      sha256: "ae115579dfe0ec3f23d12bd1f96d2ffca0a0a7839849eb545de3b5e1b05d3d90"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY1.timd/RY1-000000.segd/RY1-000000.tidx?versionId=THV.1zOtV5dw6JAF8fhlrnIvzgszZKEW
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY1.timd/RY1-000000.segd/RY1-000000.tmet:
      size: 16384
      sha256: "fa9a1861d684557dc0cbc937c05c3a1ef0133e6e0c561c8ddce2ab606eb58712"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY1.timd/RY1-000000.segd/RY1-000000.tmet?versionId=SIrK8sI7kyRCPmdN6DAt_XcyhSzESYUO
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY10.timd/RY10-000000.segd/RY10-000000.tdat:
      size: 138304
      sha256: "fc47dc74908553ac830b4fd7d00234b859b49276a6686c5b146400c44bb04764"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY10.timd/RY10-000000.segd/RY10-000000.tdat?versionId=uldhLwTXx7Rn.CNKlAlWMewe6_MOaZ5e
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY10.timd/RY10-000000.segd/RY10-000000.tidx:
      size: 11832
      sha256: "b3fd5136873cea530b5ae868249b0d5a8d596b2528ea4258200209c212347d46"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY10.timd/RY10-000000.segd/RY10-000000.tidx?versionId=Y0sHZWGrlYNavbBIznpEobYoTNNgGPPA
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY10.timd/RY10-000000.segd/RY10-000000.tmet:
      size: 16384
      sha256: "6691d6d8c70bcf1bd6e627635484530878905076d158af8a549d3b1287ca64c9"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY10.timd/RY10-000000.segd/RY10-000000.tmet?versionId=CaepUfWlBGAaLi_.eCfuJwYoasuV0qjj
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY11.timd/RY11-000000.segd/RY11-000000.tdat:
      size: 144296
      sha256: "17b6703ac50168c9a0c2f555d2dbae0a0e773e2bb8dbc12c439566f89413c0b8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY11.timd/RY11-000000.segd/RY11-000000.tdat?versionId=lLLrpUOcXNtfDGHaMfKjHEBZ7bpo.pU.
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY11.timd/RY11-000000.segd/RY11-000000.tidx:
      size: 11832
      sha256: "0e33741f6fc0705a6b1f22e0da2107f35a412c57500d867b5e9a094a81d19c38"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY11.timd/RY11-000000.segd/RY11-000000.tidx?versionId=heJzRw5fZqmbZ5MrJj3MPtaklUcZkpeC
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY11.timd/RY11-000000.segd/RY11-000000.tmet:
      size: 16384
      sha256: "52bfd78b538b7894d2e8a1edfa92f56e9351de20d2090d4c483fc8049065af2c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY11.timd/RY11-000000.segd/RY11-000000.tmet?versionId=tYKG3M.yrUH04GEjorcbPoUTWGu7ubS3
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY12.timd/RY12-000000.segd/RY12-000000.tdat:
      size: 141696
      sha256: "94fa296ed15fe41f6149b131b0123bad29ae74402c0fc3bd28f523989cbae145"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY12.timd/RY12-000000.segd/RY12-000000.tdat?versionId=LNnhCegVuw1sdwAIfD7oozVI735jkwtH
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY12.timd/RY12-000000.segd/RY12-000000.tidx:
      size: 11832
      sha256: "fe60115df71e06770dbc46020c4aad2ed33afb3f2da1efe0af0cd688b75871c9"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY12.timd/RY12-000000.segd/RY12-000000.tidx?versionId=0UsY821F45OhJ4uc7wtn9fa.l3yNL40z
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY12.timd/RY12-000000.segd/RY12-000000.tmet:
      size: 16384
      sha256: "498af07dc71404ff713540cc4a1ab45dae1428f1381b5f85cbb44f1374e1bbe7"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY12.timd/RY12-000000.segd/RY12-000000.tmet?versionId=TwmZgPkzQAyHWACyY_EC_67Q1y4L5s08
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY13.timd/RY13-000000.segd/RY13-000000.tdat:
      size: 141704
      sha256: "939a1580d765f89a74699355aa88f9fd75e48da8b5d9e48e3470109a049fecb4"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY13.timd/RY13-000000.segd/RY13-000000.tdat?versionId=WO47bUs3jr3viLL.YEAHCytiwUKv7PPD
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY13.timd/RY13-000000.segd/RY13-000000.tidx:
      size: 11832
      sha256: "a42abc019d3124e773a33f292a0db3b21d58b243d96ea96562a01d211e9af17a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY13.timd/RY13-000000.segd/RY13-000000.tidx?versionId=JpPC6z0Rd2S0mzcEjz8Mjx2Y5u8t26Pr
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY13.timd/RY13-000000.segd/RY13-000000.tmet:
      size: 16384
      sha256: "fdae87550431aac2cc3a16dc16154cdf96dde129ccbd546934afa9698b3aaa96"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY13.timd/RY13-000000.segd/RY13-000000.tmet?versionId=J_JdyYrRaqV9qyqnvT954KAeLs.TWeaM
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY14.timd/RY14-000000.segd/RY14-000000.tdat:
      size: 141464
      sha256: "8ca6a7334f91ccb2f02f881baa3535574e9aacdbada446646caaba98560a5cc5"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY14.timd/RY14-000000.segd/RY14-000000.tdat?versionId=XFzwJc3Kc.RH7z4AZTfFhN1DBDTi2Pdt
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY14.timd/RY14-000000.segd/RY14-000000.tidx:
      size: 11832
      sha256: "d32db42182e679f552313fcda808f6f6f0fd0d765fe2a9f876c3474187f99118"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY14.timd/RY14-000000.segd/RY14-000000.tidx?versionId=.8ILc3y0Fnxg7WmYJZIddbAPwKLkSquY
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY14.timd/RY14-000000.segd/RY14-000000.tmet:
      size: 16384
      sha256: "03c327a630846ad592ce020018c073d437c07a1c7dcfe8695451625604a37aa2"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY14.timd/RY14-000000.segd/RY14-000000.tmet?versionId=zDP0TnHKZlQyf1J.soJMnoeEJkdj9A_U
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY15.timd/RY15-000000.segd/RY15-000000.tdat:
      size: 140112
      sha256: "83de7f7dd2ecd63dd091265c702626440b38231e224bdd5348dc64a73debf38c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY15.timd/RY15-000000.segd/RY15-000000.tdat?versionId=71evY5uQ4jmmTZ7m56n3JWHtmhafWkf4
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY15.timd/RY15-000000.segd/RY15-000000.tidx:
      size: 11832
      sha256: "8fda6fd8f2a7474ceabedd470432a1751c932324b589e1843adb2824f5689597"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY15.timd/RY15-000000.segd/RY15-000000.tidx?versionId=BTNdijtAQPNhsD8FcjrTtctqpCcrr1OD
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY15.timd/RY15-000000.segd/RY15-000000.tmet:
      size: 16384
      sha256: "49cea548e8b82d0f678471fef1cea8f65b0338ff9135cb7ed7c4a7669d7ba4e8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY15.timd/RY15-000000.segd/RY15-000000.tmet?versionId=g3_qkfskceoynU.F9YhTrmMTks2ABt7Q
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY16.timd/RY16-000000.segd/RY16-000000.tdat:
      size: 137056
      sha256: "20cc3531407826f40c1f751cb402311937ccf58a9cd16aeaeb2916a0b77e2491"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY16.timd/RY16-000000.segd/RY16-000000.tdat?versionId=janyQRNoloKEl3Vd25sRYTiWjhLj8jHW
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY16.timd/RY16-000000.segd/RY16-000000.tidx:
      size: 11832
      sha256: "183d8cfeb365ef768cfb88c43c04e0a0ccb7f20db54925af5098e5d76b0af356"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY16.timd/RY16-000000.segd/RY16-000000.tidx?versionId=hkf7rH.VmxFAJrs_vMmMohN2H.NI2FpR
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY16.timd/RY16-000000.segd/RY16-000000.tmet:
      size: 16384
      sha256: "ef6f91cb087e2e27dd28681ffa7669f24d88a7a139c8f0de53cab6f06940a901"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY16.timd/RY16-000000.segd/RY16-000000.tmet?versionId=awf4rlxPdl5.0aVG6ODYvi5xPR6noLuB
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY2.timd/RY2-000000.segd/RY2-000000.tdat:
      size: 139376
      sha256: "fa182a41e29aba8830191a79c4ff03c01e5bb5d400437e3c022a81f4e3a49054"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY2.timd/RY2-000000.segd/RY2-000000.tdat?versionId=Y8QSQOGXgG98ibhz.9R15Y5uBAJh8tlX
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY2.timd/RY2-000000.segd/RY2-000000.tidx:
      size: 11832
      sha256: "007e5f9e95d03a8bf370bd80018619df0ada400afece812f0455baed3c75fb52"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY2.timd/RY2-000000.segd/RY2-000000.tidx?versionId=JVnORgpS3TFx5LfpP.ZjS.wzZvlo7m3C
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY2.timd/RY2-000000.segd/RY2-000000.tmet:
      size: 16384
      sha256: "1304094c2c8697d46bec53f8cab9a828f0391277bdf4cb170c09349bdf8130f8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY2.timd/RY2-000000.segd/RY2-000000.tmet?versionId=FQm8kC2EmTzK0zj83YrJLoJaTTLvB_7s
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY3.timd/RY3-000000.segd/RY3-000000.tdat:
      size: 136688
      sha256: "973183bd22c67d4c528214c902e8cec96ad002a37e7471d4ff5f9fcd7301d53b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY3.timd/RY3-000000.segd/RY3-000000.tdat?versionId=7QiE8X4ftaNq4x0nUED13an9LwWVaJDx
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY3.timd/RY3-000000.segd/RY3-000000.tidx:
      size: 11832
      sha256: "e9e1ee5347d3a41a14fb3c6fd498599e3b57e50709fa33401ee11bee30d7cc94"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY3.timd/RY3-000000.segd/RY3-000000.tidx?versionId=igyjyiWp87r5vyZqBpsxrVS.QwnnSAh1
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY3.timd/RY3-000000.segd/RY3-000000.tmet:
      size: 16384
      sha256: "e1245b3a9677ca2ca737f98265349ec5e4d44bb8edeb8c45452bd711c7471bf9"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY3.timd/RY3-000000.segd/RY3-000000.tmet?versionId=SvjniTBCBIGTS0y5srVC2HZ2bynNrG1c
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY4.timd/RY4-000000.segd/RY4-000000.tdat:
      size: 135912
      sha256: "6911a4fb395bf22cb01fe06f9f6e219d0f2f6ad43bd0376edf80d901d51b0c9d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY4.timd/RY4-000000.segd/RY4-000000.tdat?versionId=ryDFthq0wZfeEy08r2UBjIbpkx_O6tVz
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY4.timd/RY4-000000.segd/RY4-000000.tidx:
      size: 11832
      sha256: "e1bff1f558d295ccad2e005c7588e359cdbf0f7f1364d47242f8f2519e724465"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY4.timd/RY4-000000.segd/RY4-000000.tidx?versionId=lAyJo1gABx4G9oGHboV.qo1JJ_65yNCr
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY4.timd/RY4-000000.segd/RY4-000000.tmet:
      size: 16384
      sha256: "a90325a7910c1780a6c4563aafcd420297be4a890edab7d5fa60a1e318ab8b7d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY4.timd/RY4-000000.segd/RY4-000000.tmet?versionId=uOinT4bROPCMsUMH.fc7ASQ2zAPZH1cC
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY5.timd/RY5-000000.segd/RY5-000000.tdat:
      size: 135744
      sha256: "61367b48752f38b8c80bcb2cf1d44fc6e9052aef21cb685ff1072d9e16ea79da"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY5.timd/RY5-000000.segd/RY5-000000.tdat?versionId=dhdSwvb23FDEZwgXC7HBRTo1mb5gC4NW
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY5.timd/RY5-000000.segd/RY5-000000.tidx:
      size: 11832
      sha256: "456f96fd9434fbab6beaafc6a2767aefbea317e7ff04f1bcb357479b89ec8caf"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY5.timd/RY5-000000.segd/RY5-000000.tidx?versionId=6MqQavXCcU4uivtPK2XbPZWZhi7uOrGS
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY5.timd/RY5-000000.segd/RY5-000000.tmet:
      size: 16384
      sha256: "d616e74c15fba1f78522a557d580b32109ac639634720baed4cae5f3ad6b65c3"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY5.timd/RY5-000000.segd/RY5-000000.tmet?versionId=W76oZIoxK9mp_H6JEyotTbQ21YlcinRw
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY6.timd/RY6-000000.segd/RY6-000000.tdat:
      size: 135928
      sha256: "efab9e11cc1af4ccd96f860fe7d568df279a72eadb30f06a115c0e9bf41e4fbb"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY6.timd/RY6-000000.segd/RY6-000000.tdat?versionId=34UCX1ye_wP5d27AUi.gfIqg33pun3f5
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY6.timd/RY6-000000.segd/RY6-000000.tidx:
      size: 11832
      sha256: "13f3dbf49ad9cb3137c5211696ec97cfcd7ead6cac5a29350dd3aec5502a41c2"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY6.timd/RY6-000000.segd/RY6-000000.tidx?versionId=LdUJYol9bSPbYF5sucqhmzvP9aHZq3Ot
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY6.timd/RY6-000000.segd/RY6-000000.tmet:
      size: 16384
      sha256: "c1efbd055fc862c98286e2e5c0f52eef416b7e351a8d67a3ce58301b6c7c4c19"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY6.timd/RY6-000000.segd/RY6-000000.tmet?versionId=1LEal8VOsEE_CE9mZb7dWRhc7KCRa1TJ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY7.timd/RY7-000000.segd/RY7-000000.tdat:
      size: 136208
      sha256: "a86d5563c15601f47c948d66166ea3d440f6723b7d84ec994d8243fbe952ea84"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY7.timd/RY7-000000.segd/RY7-000000.tdat?versionId=mOHkpaI9zfvqpyCn.LT9bOz3YC9Mcen1
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY7.timd/RY7-000000.segd/RY7-000000.tidx:
      size: 11832
      sha256: "526770c7d02784f1f31d358e6b05ff76aa272eb3143612ff047232d9b3a614be"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY7.timd/RY7-000000.segd/RY7-000000.tidx?versionId=xhKMSVaO2sO2CVwtSoIm94yRGiOUo.C1
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY7.timd/RY7-000000.segd/RY7-000000.tmet:
      size: 16384
      sha256: "301f430e11b15418b809eca5ac341e86fd4daa205dee306fd58185198083d69a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY7.timd/RY7-000000.segd/RY7-000000.tmet?versionId=LreeWtEH4LmMtuAihuIAquawjl4asKKp
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY8.timd/RY8-000000.segd/RY8-000000.tdat:
      size: 136496
      sha256: "d0af6565c8fed2cae457174c12854bb5be84e782b10a235f7e47fc55029bae7f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY8.timd/RY8-000000.segd/RY8-000000.tdat?versionId=Agg9ug_nRJOL2Kfd4XwS_PkjPDJph_GI
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY8.timd/RY8-000000.segd/RY8-000000.tidx:
      size: 11832
      sha256: "cefb4e496c01e4d290e256487c2d5330821363224c78e0d0944aed4f40ccbe9a"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY8.timd/RY8-000000.segd/RY8-000000.tidx?versionId=MR9DCDGvRhO0TOeztFyoMeFMO4BDnWNk
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY8.timd/RY8-000000.segd/RY8-000000.tmet:
      size: 16384
      sha256: "20302fb7d204a926ae9385c6c46b43861fb23a18e2fd079a12ae1e67920cc83d"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY8.timd/RY8-000000.segd/RY8-000000.tmet?versionId=JpCi8MXL25SKRGGUCB8tFwdW_qbPJoRK
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY9.timd/RY9-000000.segd/RY9-000000.tdat:
      size: 137032
      sha256: "bf834b570127e498024640a328254bf81f0932a305e22c72e61cffac65d4fd1e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY9.timd/RY9-000000.segd/RY9-000000.tdat?versionId=OVInpP0vXBAhKS5bsblWOKuHUV2D5vY8
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY9.timd/RY9-000000.segd/RY9-000000.tidx:
      size: 11832
      sha256: "a48540edcb6d44d0778088fcf314d85e64c3676a08301ca405be6f7731014310"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY9.timd/RY9-000000.segd/RY9-000000.tidx?versionId=NOkCVW5cHM_afXJlaXas2eiLaSEmg.Dh
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY9.timd/RY9-000000.segd/RY9-000000.tmet:
      size: 16384
      sha256: "4a01239b43bfc06cf062ef7e56dda941cdfb3c113b43c596a43cabd4e22d259f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RY9.timd/RY9-000000.segd/RY9-000000.tmet?versionId=13ivZXkzzlU9M4kX78TzLJ.Gj4Ys4Rs0
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ1.timd/RZ1-000000.segd/RZ1-000000.tdat:
      size: 141104
      sha256: "85ff3b8f0d7f2e73c3fb217e222df915925a3d9118bef6730f5a801dcba872ab"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ1.timd/RZ1-000000.segd/RZ1-000000.tdat?versionId=Lj8HttOg2Goc.zDJIG8mOhVCZrtAav5x
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ1.timd/RZ1-000000.segd/RZ1-000000.tidx:
      size: 11832
      sha256: "55a65a86c79534eca04ada347dc437c4f9be92ef2c0972354f197a25b68e27cb"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ1.timd/RZ1-000000.segd/RZ1-000000.tidx?versionId=6Bhc.EJYWbGohQIz5WPT2PplOE3lBItj
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ1.timd/RZ1-000000.segd/RZ1-000000.tmet:
      size: 16384
      sha256: "9b0c11d26cbdad54d2afd5b0c4c73b1a59d352dd28a13af53c1eb3708d7a8034"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ1.timd/RZ1-000000.segd/RZ1-000000.tmet?versionId=5QcUgFa9PPpMrh.G.g7Xbxh1YmXvEH5W
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ10.timd/RZ10-000000.segd/RZ10-000000.tdat:
      size: 137120
      sha256: "80cb87d9f22cb38666a434857dab7c0893ccb7b82eba18ac6291249989fbfeb1"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ10.timd/RZ10-000000.segd/RZ10-000000.tdat?versionId=XvbVxmtxxz6zHfBoDT4t8NtD7Xn7C3vV
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ10.timd/RZ10-000000.segd/RZ10-000000.tidx:
      size: 11832
      sha256: "29dcfabd7df587b652d7b6485abbd91a9142cad50a556bc892caf9b68724ef21"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ10.timd/RZ10-000000.segd/RZ10-000000.tidx?versionId=.S1S__0aB434rn9xvgsW1euGlup3IUGd
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ10.timd/RZ10-000000.segd/RZ10-000000.tmet:
      size: 16384
      sha256: "b34686d3edc792a9e4fc16a24c9fd7d0ceb3fbf381c2730680ea8eeb44d77cfc"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ10.timd/RZ10-000000.segd/RZ10-000000.tmet?versionId=Z9fzokSA42Tg3Yn6tjiOvleOWc6oszZZ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ11.timd/RZ11-000000.segd/RZ11-000000.tdat:
      size: 138048
      sha256: "68aeddcf3310de3d5ff8f26d61e5eb328b674d5bcf0b73222facea8fcc16d487"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ11.timd/RZ11-000000.segd/RZ11-000000.tdat?versionId=Eidg1WekRnqsUHzWmog8yKgPd9jLJAXc
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ11.timd/RZ11-000000.segd/RZ11-000000.tidx:
      size: 11832
      sha256: "55f636329d0a1a323503a5bdb33ddc3b6af1f499ec8a78796761a5c61aafc386"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ11.timd/RZ11-000000.segd/RZ11-000000.tidx?versionId=CydoST0iKg5pfkNx8rhU0jvPV2et0sjc
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ11.timd/RZ11-000000.segd/RZ11-000000.tmet:
      size: 16384
      sha256: "af0e91a8ef27a5c144461c2282a9babee9667ee90842b33d13c991d6952b28e4"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ11.timd/RZ11-000000.segd/RZ11-000000.tmet?versionId=E9g1VY9a9hLErRsq2hZHp64cQyePZwvN
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ12.timd/RZ12-000000.segd/RZ12-000000.tdat:
      size: 139440
      sha256: "2495ef1908bd391e2e919f61e082c50b49f4ad5f88b62b619f5bb4a0aaa740b9"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ12.timd/RZ12-000000.segd/RZ12-000000.tdat?versionId=1fsR_ivX8TgZEZIYq2S6obTLbw1lt4WP
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ12.timd/RZ12-000000.segd/RZ12-000000.tidx:
      size: 11832
      sha256: "851b3b7afa1f97ca0bff06de9a42896a43b1568d0fb8c0de6531d02766b00db5"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ12.timd/RZ12-000000.segd/RZ12-000000.tidx?versionId=r_u4cu9EZAPG8cGJtN5oMf1U8uGaE.wR
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ12.timd/RZ12-000000.segd/RZ12-000000.tmet:
      size: 16384
      sha256: "812d448b2863fd4ac374fe6a2f8f1c44bb7090b1f2717eb01b13b87a7972589b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ12.timd/RZ12-000000.segd/RZ12-000000.tmet?versionId=t3TV92RrOO7iIBUZwvpmqcd.JrwPdMwe
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ13.timd/RZ13-000000.segd/RZ13-000000.tdat:
      size: 139400
      sha256: "2f68a39c2e855cb6e06b9adb968e734bb8bfcc1ab021a70993ea429b520bf607"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ13.timd/RZ13-000000.segd/RZ13-000000.tdat?versionId=fO_D7Z3WvQ9Z63tqKtoc3acBl9p5R.rc
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ13.timd/RZ13-000000.segd/RZ13-000000.tidx:
      size: 11832
      sha256: "1541b89c555299bb6dba442a9e1399ecfd2373b4e2862ff4a769b210f264cd69"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ13.timd/RZ13-000000.segd/RZ13-000000.tidx?versionId=l.2Wi3or7Gxael_FTBIb9HomTc3ZbTRV
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ13.timd/RZ13-000000.segd/RZ13-000000.tmet:
      size: 16384
      sha256: "4601b698a2197811c8846426324b0ba2bd864c434ff05b8438698bd749a33325"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ13.timd/RZ13-000000.segd/RZ13-000000.tmet?versionId=yFitYHdnEG3jv_45WYOo_0c1VgOQaxOs
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ14.timd/RZ14-000000.segd/RZ14-000000.tdat:
      size: 138552
      sha256: "bc9196a64e9f7b8c24af4fae291416300a0e339931b9bbff9f31f0a882d06fe9"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ14.timd/RZ14-000000.segd/RZ14-000000.tdat?versionId=Gj1Ra3HS_IjUBwUkDSh.9bHYtycOVfOX
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ14.timd/RZ14-000000.segd/RZ14-000000.tidx:
      size: 11832
      sha256: "7bb409a395c2d76d56c6b7167bd260f646c44f5493580ed1212ea18f8d38e27b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ14.timd/RZ14-000000.segd/RZ14-000000.tidx?versionId=ce0ggZQvKUF4.yixukXsLth4uKzrgk3U
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ14.timd/RZ14-000000.segd/RZ14-000000.tmet:
      size: 16384
      sha256: "cb3808456698d7cb52d4ac044b8556016bfb8e40eccd46fcee121bf570145b8e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ14.timd/RZ14-000000.segd/RZ14-000000.tmet?versionId=BXWwma0cJWk7M_ZgdfGHpllOLNsoj_Nc
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ15.timd/RZ15-000000.segd/RZ15-000000.tdat:
      size: 138312
      sha256: "4d13f123e3595318dc6a4b5a167f65bb959e1922737dd06c51dedbd2604aad27"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ15.timd/RZ15-000000.segd/RZ15-000000.tdat?versionId=tLt7F5ZIDz6tOUv.buSbD.H76dYwhhQU
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ15.timd/RZ15-000000.segd/RZ15-000000.tidx:
      size: 11832
      sha256: "489f73069c5c9152a08f945bda2e7fc4f2c141f6516e51d64c9590d61802e0f1"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ15.timd/RZ15-000000.segd/RZ15-000000.tidx?versionId=lz3TXY1U7ypHTVMGVZBKtVl.iiF_XZAR
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ15.timd/RZ15-000000.segd/RZ15-000000.tmet:
      size: 16384
      sha256: "eb789bd9818652624b289aacd5c820292f82785c3ac4d4f8a3fd62faa0b5a2bf"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ15.timd/RZ15-000000.segd/RZ15-000000.tmet?versionId=to2.9G1nMNA69ao3_3Z4xOs6xXGQks8q
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ16.timd/RZ16-000000.segd/RZ16-000000.tdat:
      size: 137792
      sha256: "a964f50d7091a05bbf638185d92e652032a709b47872380bdaecb2efc200d617"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ16.timd/RZ16-000000.segd/RZ16-000000.tdat?versionId=oL_7z5AjWwzARMQEdmuqgqmBzNUP9dpO
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ16.timd/RZ16-000000.segd/RZ16-000000.tidx:
      size: 11832
      sha256: "2ede511b29e44f60907703449c6bee01f02f03cb1a4523a21aa65290bc853f0c"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ16.timd/RZ16-000000.segd/RZ16-000000.tidx?versionId=l03t.o37tenZvVI94GAbdHau5taufJf_
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ16.timd/RZ16-000000.segd/RZ16-000000.tmet:
      size: 16384
      sha256: "6e6eddee9869980a5085015b210ba06d43ad9d4464c7804a10574e7dbbd81c44"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ16.timd/RZ16-000000.segd/RZ16-000000.tmet?versionId=h93xcoVMN8VFpzDEgthYL_5oLIuxo0J1
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ2.timd/RZ2-000000.segd/RZ2-000000.tdat:
      size: 141288
      sha256: "8e36d5af131cf24e0da1f9f7bf259b59636a1e19ce7759adc0fdfe3ec138b9d3"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ2.timd/RZ2-000000.segd/RZ2-000000.tdat?versionId=Zs2zTe.Rq4dKbZN4eEQJ6X2qk4khZF3T
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ2.timd/RZ2-000000.segd/RZ2-000000.tidx:
      size: 11832
      sha256: "dd8a4890a2e0210e3f8f434a9c184c3b468b8684a65039a98d886323addbccab"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ2.timd/RZ2-000000.segd/RZ2-000000.tidx?versionId=R5vO_SKZN9cq9D88Jb6M6xsQZypJ6ry1
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ2.timd/RZ2-000000.segd/RZ2-000000.tmet:
      size: 16384
      sha256: "2f73626211cd7fcfcb34356a1d3619030feb38d78f0fb323aec0e64616064a56"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ2.timd/RZ2-000000.segd/RZ2-000000.tmet?versionId=xnloQjOQb7hlzecOpobXOrpGqtYJNt4O
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ3.timd/RZ3-000000.segd/RZ3-000000.tdat:
      size: 138232
      sha256: "c0bdc592af8d0b8dc31a1d679b687db780924fef0744051d46f97af7fcaf632f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ3.timd/RZ3-000000.segd/RZ3-000000.tdat?versionId=V6FHedGQkCmbvyvHaj3EHSCzSEzkmkHi
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ3.timd/RZ3-000000.segd/RZ3-000000.tidx:
      size: 11832
      sha256: "fd8018c6f3a3ab9ea80168b87763db6269fbdffc77b97401dedaa895d0d785a8"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ3.timd/RZ3-000000.segd/RZ3-000000.tidx?versionId=nGZIjdezKhNu1ifSDRfCSrRnkuDQKYm0
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ3.timd/RZ3-000000.segd/RZ3-000000.tmet:
      size: 16384
      sha256: "0159c15f540e9b9dccd5730996d264335fc1473ad1b4837f0735db61ec08d1a4"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ3.timd/RZ3-000000.segd/RZ3-000000.tmet?versionId=oLBbLfFNoSNSUCoQOuYnyO7UBmiJGLEh
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ4.timd/RZ4-000000.segd/RZ4-000000.tdat:
      size: 137216
      sha256: "0b1e84124cb5ecf02776c5b6d15296f48d3d79e8dde266cde92649a8e91f4d00"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ4.timd/RZ4-000000.segd/RZ4-000000.tdat?versionId=CZwl_9vL981RnJ.hnrsp24vVqlu5biZI
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ4.timd/RZ4-000000.segd/RZ4-000000.tidx:
      size: 11832
      sha256: "cb39f99b2ba5337ba7bd9a3559f0b6e167843f0891415483f00be9433fe2f05e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ4.timd/RZ4-000000.segd/RZ4-000000.tidx?versionId=Sr5QtGpyd2xplHJ4xXWxfWLxBfVR5jEm
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ4.timd/RZ4-000000.segd/RZ4-000000.tmet:
      size: 16384
      sha256: "021b4da9c36ced246595109efc1ae1e32bbdbbc91f87dbf4833ace30a2045fce"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ4.timd/RZ4-000000.segd/RZ4-000000.tmet?versionId=paxmGJ4DFonZFdinHhDxunCYQG8cTswD
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ5.timd/RZ5-000000.segd/RZ5-000000.tdat:
      size: 136592
      sha256: "3c952a0b768457125f494427731c3998d09076efee0ccdbc84a06db6694dd07e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ5.timd/RZ5-000000.segd/RZ5-000000.tdat?versionId=Zgpi9._jbbAcKKJFPwvFC2E0mtx7cU6H
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ5.timd/RZ5-000000.segd/RZ5-000000.tidx:
      size: 11832
      sha256: "439802d0fbc66470fe9a684bb281ce878efae78c5e5e64cf01da34478c3c99dc"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ5.timd/RZ5-000000.segd/RZ5-000000.tidx?versionId=m57_XIW6oz_wFa4r8AZZaPMVlBHptC9M
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ5.timd/RZ5-000000.segd/RZ5-000000.tmet:
      size: 16384
      sha256: "8280bc671363bccea11f1f0e2256ccae5ab1841bae986802c02813dc99dca23e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ5.timd/RZ5-000000.segd/RZ5-000000.tmet?versionId=jwQhtOjFky6pyrO9u4em5YCcyy8sDnB2
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ6.timd/RZ6-000000.segd/RZ6-000000.tdat:
      size: 136256
      sha256: "1be8b1f82b1d96fa7b8b06e5793d34507feac37e3f4c17010a98eff3f22b8069"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ6.timd/RZ6-000000.segd/RZ6-000000.tdat?versionId=B161RAYGhNTXNLIiahjn0vJxOwCPPymb
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ6.timd/RZ6-000000.segd/RZ6-000000.tidx:
      size: 11832
      sha256: "e3ceb11ba632a8b4934ff1b2ba43bc51d8239d44c484bc58a2b298575fb6174b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ6.timd/RZ6-000000.segd/RZ6-000000.tidx?versionId=IQKVE2LeAQDWkgfVjWX2Af22sbnWLuF0
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ6.timd/RZ6-000000.segd/RZ6-000000.tmet:
      size: 16384
      sha256: "521c0f905794b9500404b487c53304270a505a606b3184ba08ef33723232c3df"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ6.timd/RZ6-000000.segd/RZ6-000000.tmet?versionId=NztVUiN47XhlBH6c1qS8S.SCoSrmgOY4
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ7.timd/RZ7-000000.segd/RZ7-000000.tdat:
      size: 136192
      sha256: "3bc9953607792125f68e5f6ae6dadd52c2e24b7adf97a30f5f06b652e6b34700"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ7.timd/RZ7-000000.segd/RZ7-000000.tdat?versionId=5e1JFUgU9Gi.TsKFHuriecZFotwDsSwS
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ7.timd/RZ7-000000.segd/RZ7-000000.tidx:
      size: 11832
      sha256: "4ccfa8d00400ed985b90a0f0ccac7920ec6ed2a2c23a8cffb29df8ca674d7518"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ7.timd/RZ7-000000.segd/RZ7-000000.tidx?versionId=TGMW7hZHDoKovhtj5VcdJWCX0Eb4wFBW
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ7.timd/RZ7-000000.segd/RZ7-000000.tmet:
      size: 16384
      sha256: "53a2cad103a7b7ebe0e1dae30ecd18207659d40ffcc3818d803b1b24f0b5f142"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ7.timd/RZ7-000000.segd/RZ7-000000.tmet?versionId=2IbCll7uLtABImqgV8gKAvu1JQOSPIkb
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ8.timd/RZ8-000000.segd/RZ8-000000.tdat:
      size: 136296
      sha256: "b598b5782a5969e6e6512925b69285c35bcf6e98c43cfd53c57876a336b0a255"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ8.timd/RZ8-000000.segd/RZ8-000000.tdat?versionId=O4nDh8evO6dOfNXcoUxkKsUHyYdFlIx.
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ8.timd/RZ8-000000.segd/RZ8-000000.tidx:
      size: 11832
      sha256: "8ea8fcc77cc657b018ba2ca184bf4a7b782f1c1103abaa8f8b1000398819195e"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ8.timd/RZ8-000000.segd/RZ8-000000.tidx?versionId=RCB_vCg22aVjakibQ4AycUA4EvYqlxF9
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ8.timd/RZ8-000000.segd/RZ8-000000.tmet:
      size: 16384
      sha256: "0998b113d41fd02d3a8b71f675c3292ebd2ddba33d9d22d514ed9a4dff301c20"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ8.timd/RZ8-000000.segd/RZ8-000000.tmet?versionId=FhhbjwQOG1DX73DsnFQSVNCJpD5zSXzp
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ9.timd/RZ9-000000.segd/RZ9-000000.tdat:
      size: 136640
      sha256: "b5da3d14b7638d2964591d03b17d6988743aa8fd833bb50ba90d3f49be98de19"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ9.timd/RZ9-000000.segd/RZ9-000000.tdat?versionId=V86HEBfploXcJ7K5mbP4qdL6I_GMDnZx
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ9.timd/RZ9-000000.segd/RZ9-000000.tidx:
      size: 11832
      sha256: "ba90bb98341eeab77f1737d8c61cd2b277d18d9aa6351fd5b5b5e4a49f4253ed"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ9.timd/RZ9-000000.segd/RZ9-000000.tidx?versionId=_atvrgwLb_wVbZZVPN.YFKCbdWPGuGfJ
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ9.timd/RZ9-000000.segd/RZ9-000000.tmet:
      size: 16384
      sha256: "c7e388dad46ffae697f0c2e88c68fe2b0e32bed3af2d0ee7626bfc8370b18054"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/RZ9.timd/RZ9-000000.segd/RZ9-000000.tmet?versionId=urLQvNhy3c3OreU0GUkcu_YjCY9JYIfB
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/T7.timd/T7-000000.segd/T7-000000.tdat:
      size: 138488
      sha256: "8c07affe147de30f753b293ab9820bfc8ce1cb35a042ea7d28a8f9dd0a87d40f"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/T7.timd/T7-000000.segd/T7-000000.tdat?versionId=0bN2uJcENa8Y1tApn.jxaq6xTUixgLuu
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/T7.timd/T7-000000.segd/T7-000000.tidx:
      size: 11832
      sha256: "c5f17a4a0bdf3da42ebab747adb518c07af7a6e781dda83a0f14c4033edc5504"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/T7.timd/T7-000000.segd/T7-000000.tidx?versionId=QXcXtAq1O21YKSgD.Gz_kBpvE_odIxga
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/T7.timd/T7-000000.segd/T7-000000.tmet:
      size: 16384
      sha256: "a5915d7dcfe72764f52f3d447c25043668d6f6915c4ce57ac211d4fdd7a73697"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/T7.timd/T7-000000.segd/T7-000000.tmet?versionId=uuoCJ6LNzZ_iqkLPaJ6RlrRcQi3KG6JP
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/T8.timd/T8-000000.segd/T8-000000.tdat:
      size: 137656
      sha256: "36e2a6f1521b42391d6f385121450b328952abc7a8a1a04ec1224f367f4cd62b"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/T8.timd/T8-000000.segd/T8-000000.tdat?versionId=JhDAvQ.DUHOwgeYorro8wrXSN.DaAhbj
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/T8.timd/T8-000000.segd/T8-000000.tidx:
      size: 11832
      sha256: "7afa8dcd702d49383cdee1728115e0b1d016f3ada811b7bb513782da974e7602"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/T8.timd/T8-000000.segd/T8-000000.tidx?versionId=H7nUoBjmGi74GjPxJv.9QkKDexJnNjOI
    sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/T8.timd/T8-000000.segd/T8-000000.tmet:
      size: 16384
      sha256: "d1412e902a8dbcba4c5f7e1ed7008bac71c4d5d0860b5aaed66b112c89594611"
      url: https://s3.amazonaws.com/openneuro.org/ds006392/sub-ieegModulator/ses-ieeg01/ieeg/sub-ieegModulator_ses-ieeg01_task-photicstim_run-01_ieeg.mefd/T8.timd/T8-000000.segd/T8-000000.tmet?versionId=y90UwGdsbZ.JHUQAZcuiUOl2LnmNOTdc
  ds007445:
    CHANGES:
      size: 108
      sha256: "932400757394726a466edb9d275482fb6d260d39d99bf5a1d940eb514cf2504a"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/CHANGES?versionId=QS2AH9uxW9.3aFiaiIVpoERG7Hd4nkil
    README:
      size: 1316
      sha256: "6c97f1525e9853fdaa707120df5b1d238b8676c3111eb272bc91fb25ae4c692c"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/README?versionId=lOIFY0EDJ1fuL55W3vNQSkpe4Cado8Tc
    dataset_description.json:
      size: 775
      sha256: "d6aed0eb5bd9a53972e974e97857f13a0eaa8765040017a956cdef60652a96ce"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/dataset_description.json?versionId=2fNJCPgEJJ2Y.U.Sp.qvYOxHwDNCB3CC
    derivatives/channel_groups/sub-001/ses-sz12/sub-001_ses-sz12_channel_groups.json:
      size: 4903
      sha256: "dd0eb77ac121c8d5d8faf76a09602a1da4a462b0c613410dcad048233836970f"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/derivatives/channel_groups/sub-001/ses-sz12/sub-001_ses-sz12_channel_groups.json?versionId=s1eWpodYC5JbfAv6wFp9EwgzUY422S4s
    derivatives/channel_groups/sub-003/ses-sz1/sub-003_ses-sz1_channel_groups.json:
      size: 3957
      sha256: "2739e92bf0152823f988f18dd79d18804d71aa51d829f525b546c42ff226abf9"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/derivatives/channel_groups/sub-003/ses-sz1/sub-003_ses-sz1_channel_groups.json?versionId=DKirUFIWvkFSifKRDFdWWX5IeTaiLdUQ
    derivatives/channel_groups/sub-004/ses-sz2/sub-004_ses-sz2_channel_groups.json:
      size: 3577
      sha256: "c1d5af9d8908fdddeff7cbe55f8704cb4efe41432b35194d4f08668f6d86217b"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/derivatives/channel_groups/sub-004/ses-sz2/sub-004_ses-sz2_channel_groups.json?versionId=imIDbxYbTRDiuMLSNQ6o7SCC_9YIowKW
    derivatives/channel_groups/sub-005/ses-sz1a/sub-005_ses-sz1a_channel_groups.json:
      size: 3517
      sha256: "0f00cf9d2b773068379fee30fafe1aef744c60f323b5aa695e0d26666e8f0421"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/derivatives/channel_groups/sub-005/ses-sz1a/sub-005_ses-sz1a_channel_groups.json?versionId=v4zvZqj.asWwTVInYNijqB3P41c0zdxU
    derivatives/channel_groups/sub-008/ses-sz2/sub-008_ses-sz2_channel_groups.json:
      size: 1586
      sha256: "06abef897f4a92cfd57cc05b699207555dc8101dad46f931d03b57303791ea40"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/derivatives/channel_groups/sub-008/ses-sz2/sub-008_ses-sz2_channel_groups.json?versionId=EB3bsk6Ru2YmtlZocQyaZWhHRzrSPFVf
    derivatives/channel_groups/sub-010/ses-sz2/sub-010_ses-sz2_channel_groups.json:
      size: 3132
      sha256: "502dcc93326af33082f5fc07803a4382689fcafd0b86e00d5580daa009130462"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/derivatives/channel_groups/sub-010/ses-sz2/sub-010_ses-sz2_channel_groups.json?versionId=YsBPPnvusIiPS9VZ4wOaetZk8STQO8W.
    derivatives/channel_groups/sub-012/ses-sz4/sub-012_ses-sz4_channel_groups.json:
      size: 2813
      sha256: "c8267d99fecfde3846fc03ae3dbd1ddb5a0f5c2fd97fb5f9b75e8cc92c21d2eb"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/derivatives/channel_groups/sub-012/ses-sz4/sub-012_ses-sz4_channel_groups.json?versionId=FtbtN8mmVKq.r1iVRANwcQFoTmfjwWm2
    derivatives/channel_groups/sub-013/ses-sz3/sub-013_ses-sz3_channel_groups.json:
      size: 2657
      sha256: "d871d919ecf94fe3d72098a79943c63e7ac9f5ee4e1431ff8e6c8cbaf5f60deb"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/derivatives/channel_groups/sub-013/ses-sz3/sub-013_ses-sz3_channel_groups.json?versionId=Nbx7Dl_jlKZZkgHy6D9flhVlJTOOIjxC
    derivatives/channel_groups/sub-014/ses-sz2/sub-014_ses-sz2_channel_groups.json:
      size: 4033
      sha256: "819aff0d38d57df9cc34612f9ff46fc31d456f0bdd937eb79d7b52b06d073e95"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/derivatives/channel_groups/sub-014/ses-sz2/sub-014_ses-sz2_channel_groups.json?versionId=tESEOz1I1q0Qh1G46HKd0wCvQS8ggz_M
    derivatives/channel_groups/sub-015/ses-sz3/sub-015_ses-sz3_channel_groups.json:
      size: 7857
      sha256: "90edb53b28e3aec32761d1db00b5884d6f3bdc0fae6fd772d009ceaa2dd421fe"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/derivatives/channel_groups/sub-015/ses-sz3/sub-015_ses-sz3_channel_groups.json?versionId=dRO.dCp20GTEkKi29Ml3viMP.UVi5FW5
    derivatives/channel_groups/sub-016/ses-sz3/sub-016_ses-sz3_channel_groups.json:
      size: 2713
      sha256: "f533cee981cdd628d80a2d66a31cd695d067a5b17d61e7bcba1aa121cf5d5438"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/derivatives/channel_groups/sub-016/ses-sz3/sub-016_ses-sz3_channel_groups.json?versionId=d3H3ciu7QwR5eEmCkCYFTu0yECbtZqp1
    derivatives/channel_groups/sub-018/ses-sz3/sub-018_ses-sz3_channel_groups.json:
      size: 4911
      sha256: "54b4ce6df10c53793d5cea67ca6314e8318c65f2c0b79eebfe085acd73818f67"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/derivatives/channel_groups/sub-018/ses-sz3/sub-018_ses-sz3_channel_groups.json?versionId=LMOTWWQonImVeZXZYByvacDEKRM03ebu
    participants.json:
      size: 756
      sha256: "4b8aeb7120262dc2ff8cb93d218fdcc09062a65f0ec300afa2e67bb6c81d95dc"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/participants.json?versionId=N6vcy506wZFsNkfMRsPKsBqTZKaydZSD
    participants.tsv:
      size: 573
      sha256: "531c6ef8d6ec0a1b516b5806eb2c9add84728c4e72da2accea49e62ebeafc831"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/participants.tsv?versionId=McXCIyGGDMGK.0pVC9Gt6KY.R251VzN7
    sub-001/ses-sz12/ieeg/sub-001_ses-sz12_coordsystem.json:
      size: 149
      sha256: "7f1c32bab44e4349f20a57ffc5ad6197e479d21a5d5262f4633c18d51e1c9ebb"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-001/ses-sz12/ieeg/sub-001_ses-sz12_coordsystem.json?versionId=zYQKqPOXjvr59szF_DhnyfFl4t0Pvb.m
    sub-001/ses-sz12/ieeg/sub-001_ses-sz12_electrodes.tsv:
      size: 5044
      sha256: "c89ef6c61e02b1e4bee6115ac9f37a9ee123a377bba8f047fcb0253d11aba512"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-001/ses-sz12/ieeg/sub-001_ses-sz12_electrodes.tsv?versionId=rKagcUuhq1NIzihLwKS5NtKu3F7i6akn
    sub-001/ses-sz12/ieeg/sub-001_ses-sz12_task-seizure_channels.tsv:
      size: 11038
      sha256: "43322895c18b4259c7177cff008e73b988799b1e89e76f700aaae970e300b1b5"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-001/ses-sz12/ieeg/sub-001_ses-sz12_task-seizure_channels.tsv?versionId=1EjwiODST3peIwhZ5ZQEGqsmEQIHtB_Z
    sub-001/ses-sz12/ieeg/sub-001_ses-sz12_task-seizure_events.json:
      size: 767
      sha256: "daf047ec40acc225a37db09baa7e3ec9e01d7011d92784f44394c3f77c3640b3"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-001/ses-sz12/ieeg/sub-001_ses-sz12_task-seizure_events.json?versionId=AEsNeVBA7J1cfhoaHHdjoRUDbDJW7KQG
    sub-001/ses-sz12/ieeg/sub-001_ses-sz12_task-seizure_events.tsv:
      size: 116
      sha256: "0abbefd3badab57d36760782da2e0ab775872746e58b545879465eb42eae6b87"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-001/ses-sz12/ieeg/sub-001_ses-sz12_task-seizure_events.tsv?versionId=7klm7LzBvvgOAU.KgKZdYohCngAoaCr1
    sub-001/ses-sz12/ieeg/sub-001_ses-sz12_task-seizure_ieeg.edf:
      size: 355443106
      sha256: "354c7e4106d9877c08e11bb6d57099f00e59e6118296d43768a24a8e20e76713"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-001/ses-sz12/ieeg/sub-001_ses-sz12_task-seizure_ieeg.edf?versionId=Ehd7gPMYtq5lSrR2aAKRsNjMLrcII.Qw
    sub-001/ses-sz12/ieeg/sub-001_ses-sz12_task-seizure_ieeg.json:
      size: 467
      sha256: "f8294c58a7115859bc6bedd6cd320b9ccfcc514e5d49456f5afb9c0753586dc0"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-001/ses-sz12/ieeg/sub-001_ses-sz12_task-seizure_ieeg.json?versionId=FQoHSjoD7PJAliKbrN.prW2Nx1L9msQA
    sub-001/ses-sz12/sub-001_ses-sz12_scans.tsv:
      size: 90
      sha256: "a578ad0f70622ca8eb060e390f2642b657f1ee9e67e7f5af2bd5db43a3bdf1e4"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-001/ses-sz12/sub-001_ses-sz12_scans.tsv?versionId=lVvJ.Jzagdtu0Dz.7nl5bIHEo8fs7YmQ
    sub-003/ses-sz1/ieeg/sub-003_ses-sz1_coordsystem.json:
      size: 149
      sha256: "7f1c32bab44e4349f20a57ffc5ad6197e479d21a5d5262f4633c18d51e1c9ebb"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-003/ses-sz1/ieeg/sub-003_ses-sz1_coordsystem.json?versionId=eTuCgLQ2P2b2fpV4gBE0uvSxf7hEgaSF
    sub-003/ses-sz1/ieeg/sub-003_ses-sz1_electrodes.tsv:
      size: 2673
      sha256: "a89cc4ae1f087a8c2312d1d0f7cdaf025fb7ca80e131df82dfee134748769b50"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-003/ses-sz1/ieeg/sub-003_ses-sz1_electrodes.tsv?versionId=OhgCdDXD93ZA9burGrmpyfzK8cCaPsGu
    sub-003/ses-sz1/ieeg/sub-003_ses-sz1_task-seizure_channels.tsv:
      size: 7711
      sha256: "26404b861b5c44cca0ec6de32a2fb92033832af76fbfe5cebec5861cf7c9a03b"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-003/ses-sz1/ieeg/sub-003_ses-sz1_task-seizure_channels.tsv?versionId=XFtgAHYcLEpnWGxFK._QET3.hGdpBXUZ
    sub-003/ses-sz1/ieeg/sub-003_ses-sz1_task-seizure_events.json:
      size: 767
      sha256: "daf047ec40acc225a37db09baa7e3ec9e01d7011d92784f44394c3f77c3640b3"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-003/ses-sz1/ieeg/sub-003_ses-sz1_task-seizure_events.json?versionId=5mATq.GtAxGWCmfsWFiaMvPpanLk4jO4
    sub-003/ses-sz1/ieeg/sub-003_ses-sz1_task-seizure_events.tsv:
      size: 115
      sha256: "05f695f98930da734a1ef55f55bfa71c114627a69feeb040fd09c27b24556b76"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-003/ses-sz1/ieeg/sub-003_ses-sz1_task-seizure_events.tsv?versionId=0Dfos5RVVG5mK3qP2j0DyqgwLUGChLlF
    sub-003/ses-sz1/ieeg/sub-003_ses-sz1_task-seizure_ieeg.edf:
      size: 220616752
      sha256: "afe8a7b7af22f153de0063bc056a20e00df5708c30bee09bd10a62d30dac4b5c"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-003/ses-sz1/ieeg/sub-003_ses-sz1_task-seizure_ieeg.edf?versionId=0U9i3X7lgb2MQjjN_nZSC4e_LJGTnbhP
    sub-003/ses-sz1/ieeg/sub-003_ses-sz1_task-seizure_ieeg.json:
      size: 468
      sha256: "98a764fc0c50d6eeda269a0e0ab5218547d35312e382fc738c97099b12c7e450"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-003/ses-sz1/ieeg/sub-003_ses-sz1_task-seizure_ieeg.json?versionId=pdviOjUi9e4EzVR2v6ledY0vZMVs0TJv
    sub-003/ses-sz1/sub-003_ses-sz1_scans.tsv:
      size: 89
      sha256: "0245c5deba340a2cc8c0a196957fa13e7b9568095be8c0a3972f0b0740b90e01"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-003/ses-sz1/sub-003_ses-sz1_scans.tsv?versionId=dKoJzI1.Yd.YVlg.A036jD8eHC8q.vqV
    sub-004/ses-sz2/ieeg/sub-004_ses-sz2_coordsystem.json:
      size: 149
      sha256: "7f1c32bab44e4349f20a57ffc5ad6197e479d21a5d5262f4633c18d51e1c9ebb"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-004/ses-sz2/ieeg/sub-004_ses-sz2_coordsystem.json?versionId=1.WZFToHNUo.Xj9qER_AxA9LeyWHePQv
    sub-004/ses-sz2/ieeg/sub-004_ses-sz2_electrodes.tsv:
      size: 3531
      sha256: "23d2055ca7d0d9758812160abe598c10b2091d81db0187dba6611cf76341abb4"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-004/ses-sz2/ieeg/sub-004_ses-sz2_electrodes.tsv?versionId=lJc2VqP7c3U4BmPP10sV6UbOxaW9ubaA
    sub-004/ses-sz2/ieeg/sub-004_ses-sz2_task-seizure_channels.tsv:
      size: 21245
      sha256: "768f247a4749362a2bee2dfb25a7cfd87673b7c52a1906562d0b79e72a2ccc08"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-004/ses-sz2/ieeg/sub-004_ses-sz2_task-seizure_channels.tsv?versionId=4JuRODlgF41b1DHXhDuq_4GJdceoM.jn
    sub-004/ses-sz2/ieeg/sub-004_ses-sz2_task-seizure_events.json:
      size: 767
      sha256: "daf047ec40acc225a37db09baa7e3ec9e01d7011d92784f44394c3f77c3640b3"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-004/ses-sz2/ieeg/sub-004_ses-sz2_task-seizure_events.json?versionId=jw7o0UA4mySTYFOLapJn5jkuBwGUMHYf
    sub-004/ses-sz2/ieeg/sub-004_ses-sz2_task-seizure_events.tsv:
      size: 136
      sha256: "08d99e9f01e108054ff4640aa134a83d7f66d07abd63bdc353a8f84b9405cdf1"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-004/ses-sz2/ieeg/sub-004_ses-sz2_task-seizure_events.tsv?versionId=w1blCV4acFT5stBWBwHURvC3qAptGXhb
    sub-004/ses-sz2/ieeg/sub-004_ses-sz2_task-seizure_ieeg.edf:
      size: 384829372
      sha256: "0c9eb934fdcbccc85ee00919b4c01a497e0813c27fd23a50f0428702a893a446"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-004/ses-sz2/ieeg/sub-004_ses-sz2_task-seizure_ieeg.edf?versionId=QhQbZRBnuTajIhrdKjhE3PqGvVZQCExb
    sub-004/ses-sz2/ieeg/sub-004_ses-sz2_task-seizure_ieeg.json:
      size: 491
      sha256: "ab787103cbc94cbfbf4781415e824fe988ce359c651ad03cd2e8c6425f269daf"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-004/ses-sz2/ieeg/sub-004_ses-sz2_task-seizure_ieeg.json?versionId=BfEHjDxonyVIs_pqzW5DbESJQv_lK92V
    sub-004/ses-sz2/sub-004_ses-sz2_scans.tsv:
      size: 89
      sha256: "2a0f92c4972f2998a0598b6889a1d67c5f5c103e18f5af84f92c5f5c0bb23794"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-004/ses-sz2/sub-004_ses-sz2_scans.tsv?versionId=KCVMFXFPpyr4.h5M2ZEiMjBjn1TvLGsR
    sub-005/ses-sz1a/ieeg/sub-005_ses-sz1a_coordsystem.json:
      size: 149
      sha256: "7f1c32bab44e4349f20a57ffc5ad6197e479d21a5d5262f4633c18d51e1c9ebb"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-005/ses-sz1a/ieeg/sub-005_ses-sz1a_coordsystem.json?versionId=E8VkR0glPYQlJuoDlX0scztlp2yhGMn4
    sub-005/ses-sz1a/ieeg/sub-005_ses-sz1a_electrodes.tsv:
      size: 2975
      sha256: "b0dab60bc170a17fdfbc0a8a07d899ddad2dfa42bed672fbf0248814bbae92c1"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-005/ses-sz1a/ieeg/sub-005_ses-sz1a_electrodes.tsv?versionId=sUza8TJSEq0Wak07F8AILXY5rjVn0Yb6
    sub-005/ses-sz1a/ieeg/sub-005_ses-sz1a_task-seizure_channels.tsv:
      size: 7693
      sha256: "0f808a606e39dfab03b56525bf8c684ad3002ce23c762ad4b852957c9cfeb23b"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-005/ses-sz1a/ieeg/sub-005_ses-sz1a_task-seizure_channels.tsv?versionId=LJZzzsWGwm.ItxeTC8tAB0ocz2iz8J5w
    sub-005/ses-sz1a/ieeg/sub-005_ses-sz1a_task-seizure_events.json:
      size: 767
      sha256: "daf047ec40acc225a37db09baa7e3ec9e01d7011d92784f44394c3f77c3640b3"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-005/ses-sz1a/ieeg/sub-005_ses-sz1a_task-seizure_events.json?versionId=swVMWCnVFHxZQKElB_vg90h3gvLNiJ5b
    sub-005/ses-sz1a/ieeg/sub-005_ses-sz1a_task-seizure_events.tsv:
      size: 116
      sha256: "85bd693f78c659061287e0b2914104763a482341bce574ddf50a9d6953c18bcf"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-005/ses-sz1a/ieeg/sub-005_ses-sz1a_task-seizure_events.tsv?versionId=FGl8XccYc7H0Qte12hn0epHjSjBg5Hh4
    sub-005/ses-sz1a/ieeg/sub-005_ses-sz1a_task-seizure_ieeg.edf:
      size: 207479440
      sha256: "1445ed13af21df4efc7cbcc0a069390327e87c39e7fa4d2fe7cc8bea749483bf"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-005/ses-sz1a/ieeg/sub-005_ses-sz1a_task-seizure_ieeg.edf?versionId=ERa05vfB4xQyy6OidZAilgXvSwxnQL6V
    sub-005/ses-sz1a/ieeg/sub-005_ses-sz1a_task-seizure_ieeg.json:
      size: 468
      sha256: "e716dbf0bd0b105ae2f176cd92f1be965c71aa60e5111fb32634f284c237e970"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-005/ses-sz1a/ieeg/sub-005_ses-sz1a_task-seizure_ieeg.json?versionId=hpHEcEO0kKILfi5267l9kJILFaWC6QV.
    sub-005/ses-sz1a/sub-005_ses-sz1a_scans.tsv:
      size: 90
      sha256: "7b0ba56a64ca7e3fce50b9e297295195ce32597cbd7c9218c649b276ff42a007"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-005/ses-sz1a/sub-005_ses-sz1a_scans.tsv?versionId=XmvE5yMcE2FklGGagR84h_HvRbmXOvgC
    sub-008/ses-sz2/ieeg/sub-008_ses-sz2_coordsystem.json:
      size: 149
      sha256: "7f1c32bab44e4349f20a57ffc5ad6197e479d21a5d5262f4633c18d51e1c9ebb"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-008/ses-sz2/ieeg/sub-008_ses-sz2_coordsystem.json?versionId=Rv3SjQal_nAvjR7ZHEXs7xGVa.ZtIPfn
    sub-008/ses-sz2/ieeg/sub-008_ses-sz2_electrodes.tsv:
      size: 1547
      sha256: "f287f0e78582bb92265be61ace0d3d1a5bb3f1e2ca54c829d16174fcb3192f43"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-008/ses-sz2/ieeg/sub-008_ses-sz2_electrodes.tsv?versionId=_dsWP10ibmxgrseoZ_mM4dWiPJ3_F1gE
    sub-008/ses-sz2/ieeg/sub-008_ses-sz2_task-seizure_channels.tsv:
      size: 7618
      sha256: "92c8a5e52f01c8eae2a8515673ffb76e3a14ee45e2e8f5f7ecf51ad54228f2ee"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-008/ses-sz2/ieeg/sub-008_ses-sz2_task-seizure_channels.tsv?versionId=Vn34gbkczStJ11sWeX6TKQaW1SbTaACE
    sub-008/ses-sz2/ieeg/sub-008_ses-sz2_task-seizure_events.json:
      size: 767
      sha256: "daf047ec40acc225a37db09baa7e3ec9e01d7011d92784f44394c3f77c3640b3"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-008/ses-sz2/ieeg/sub-008_ses-sz2_task-seizure_events.json?versionId=.YKYE70TaizsXFbENJu9WdVO7SriahRZ
    sub-008/ses-sz2/ieeg/sub-008_ses-sz2_task-seizure_events.tsv:
      size: 114
      sha256: "c2b16f43122c5ed380cec1b33c2b700797afdf351fb13c7686e214a491e61564"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-008/ses-sz2/ieeg/sub-008_ses-sz2_task-seizure_events.tsv?versionId=znwp.x3FNGkx07LsGLdHbSXeIvhG1Uz5
    sub-008/ses-sz2/ieeg/sub-008_ses-sz2_task-seizure_ieeg.edf:
      size: 216875840
      sha256: "f47070b22ffb7dce579998ca32edc28a6433b0a7d3b416898e6a000ee9043f94"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-008/ses-sz2/ieeg/sub-008_ses-sz2_task-seizure_ieeg.edf?versionId=TtajNUV81rauFKVVZ_mAQoh9mK5Nw14l
    sub-008/ses-sz2/ieeg/sub-008_ses-sz2_task-seizure_ieeg.json:
      size: 468
      sha256: "e7b99c2aec9ea43343da3e2691e4939aa8accd3d325421e7598bca9bb0da3508"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-008/ses-sz2/ieeg/sub-008_ses-sz2_task-seizure_ieeg.json?versionId=QtOhwhPPNTNK8Z.tqlWAVPAp1trdi7IP
    sub-008/ses-sz2/sub-008_ses-sz2_scans.tsv:
      size: 89
      sha256: "adc021254003767a6ea1a11ffd3be8583738700304d0900c683ed8512fd7952f"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-008/ses-sz2/sub-008_ses-sz2_scans.tsv?versionId=fXfkc4KfjE9Vv1PmHlqXX7z1ceXh3lik
    sub-010/ses-sz2/ieeg/sub-010_ses-sz2_coordsystem.json:
      size: 149
      sha256: "7f1c32bab44e4349f20a57ffc5ad6197e479d21a5d5262f4633c18d51e1c9ebb"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-010/ses-sz2/ieeg/sub-010_ses-sz2_coordsystem.json?versionId=9UsjkQ8NwytVnwfHj94kjEySSfGvut.x
    sub-010/ses-sz2/ieeg/sub-010_ses-sz2_electrodes.tsv:
      size: 3012
      sha256: "e63ab35d1c0af5fc559448aa33314a1d985bcc59a29d49e7c6073a820ac7ec39"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-010/ses-sz2/ieeg/sub-010_ses-sz2_electrodes.tsv?versionId=OeMiWP2cMzP7_0kd.n0UpBcPHHJz3Bwp
    sub-010/ses-sz2/ieeg/sub-010_ses-sz2_task-seizure_channels.tsv:
      size: 21248
      sha256: "7864b3ecab1f7e6fab6a145328b37308d6304512f697bb7259073bda15f3892a"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-010/ses-sz2/ieeg/sub-010_ses-sz2_task-seizure_channels.tsv?versionId=.Ozt380tHwec5G.hy1zHO_LvcvkBMYx3
    sub-010/ses-sz2/ieeg/sub-010_ses-sz2_task-seizure_events.json:
      size: 767
      sha256: "daf047ec40acc225a37db09baa7e3ec9e01d7011d92784f44394c3f77c3640b3"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-010/ses-sz2/ieeg/sub-010_ses-sz2_task-seizure_events.json?versionId=iCDOH2zr8IWqx44BQlr6eatC5fPNtoSG
    sub-010/ses-sz2/ieeg/sub-010_ses-sz2_task-seizure_events.tsv:
      size: 136
      sha256: "218dc30559ce6d4f97149680bf420c1b37af257e839699dd26b481f519da820d"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-010/ses-sz2/ieeg/sub-010_ses-sz2_task-seizure_events.tsv?versionId=dIehONmjFD9mXPNiSjJ2ICjr1JOozdHp
    sub-010/ses-sz2/ieeg/sub-010_ses-sz2_task-seizure_ieeg.edf:
      size: 406976532
      sha256: "a2627c1d590b19fa97bb7c93f91d2c283f796dda88d2d5910d611e6c3e0f7599"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-010/ses-sz2/ieeg/sub-010_ses-sz2_task-seizure_ieeg.edf?versionId=llc3HuuE94IpNYE3mIPGZ3ZVu8c_dSib
    sub-010/ses-sz2/ieeg/sub-010_ses-sz2_task-seizure_ieeg.json:
      size: 491
      sha256: "805a687daffd08d6e7f4480c9fd765fb29d45138145122070e7bad9916ff159b"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-010/ses-sz2/ieeg/sub-010_ses-sz2_task-seizure_ieeg.json?versionId=LDAxmmSsepOsUkkyun8Qc.AL8djuEBVe
    sub-010/ses-sz2/sub-010_ses-sz2_scans.tsv:
      size: 89
      sha256: "ab7a2910e9a7f8155d62bd39175054f81834c6f55ed44c304aefb0c829b078a7"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-010/ses-sz2/sub-010_ses-sz2_scans.tsv?versionId=m7Pxwct3Wi1IBNnCbHqUL3BTKx7sstOJ
    sub-012/ses-sz4/ieeg/sub-012_ses-sz4_coordsystem.json:
      size: 149
      sha256: "7f1c32bab44e4349f20a57ffc5ad6197e479d21a5d5262f4633c18d51e1c9ebb"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-012/ses-sz4/ieeg/sub-012_ses-sz4_coordsystem.json?versionId=Y92Yim0rkx01v4X6nCoFcGkynHfzkaPm
    sub-012/ses-sz4/ieeg/sub-012_ses-sz4_electrodes.tsv:
      size: 2162
      sha256: "2eea08bba66aa19f9794712c9509f0ba4cbb9bd459bc9ff3877da2c4450d77af"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-012/ses-sz4/ieeg/sub-012_ses-sz4_electrodes.tsv?versionId=TqfR3XCxq8R0shbFHtXc_E55lv_P.ZXH
    sub-012/ses-sz4/ieeg/sub-012_ses-sz4_task-seizure_channels.tsv:
      size: 11805
      sha256: "7afec0aa9e3a913b2b987a6ce7c6d18cb48ed80d1dc57774bed9b3af6f5ae454"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-012/ses-sz4/ieeg/sub-012_ses-sz4_task-seizure_channels.tsv?versionId=qHmMEhXy.78CaHUUL_VkcNMWYORHF9vb
    sub-012/ses-sz4/ieeg/sub-012_ses-sz4_task-seizure_events.json:
      size: 767
      sha256: "daf047ec40acc225a37db09baa7e3ec9e01d7011d92784f44394c3f77c3640b3"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-012/ses-sz4/ieeg/sub-012_ses-sz4_task-seizure_events.json?versionId=qzmqAZe7pzijSC5U5hXwtT_NxO6LDY9s
    sub-012/ses-sz4/ieeg/sub-012_ses-sz4_task-seizure_events.tsv:
      size: 115
      sha256: "64441e0431b1908331bcc37b108db69169a7a6e68ea45bfc3b5e4fe7541e3f92"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-012/ses-sz4/ieeg/sub-012_ses-sz4_task-seizure_events.tsv?versionId=Fo3AKo1XSam4EFayHMs5kmr1KqTPJKIe
    sub-012/ses-sz4/ieeg/sub-012_ses-sz4_task-seizure_ieeg.edf:
      size: 310982522
      sha256: "970f8806a37c45919d8987e3d8df5babf78416453a05831cb31cec444b057b03"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-012/ses-sz4/ieeg/sub-012_ses-sz4_task-seizure_ieeg.edf?versionId=kKNader9mVE8BgslRIymgWGgHlYpnsPR
    sub-012/ses-sz4/ieeg/sub-012_ses-sz4_task-seizure_ieeg.json:
      size: 466
      sha256: "0445180ed6ede04fbc226ab967dfe4fcee4d57d5683c23c48e14e76aea8252d8"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-012/ses-sz4/ieeg/sub-012_ses-sz4_task-seizure_ieeg.json?versionId=XyqWdi6I3qOT3oLgP6MZBb3nI_UdAEJa
    sub-012/ses-sz4/sub-012_ses-sz4_scans.tsv:
      size: 89
      sha256: "08a301fe6356760e25727c0465c98d6e1ff7f281e2365bbe354765d8b7d88248"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-012/ses-sz4/sub-012_ses-sz4_scans.tsv?versionId=ZeawSW6VyeMryYjo0r1oFE9oc1qxru_5
    sub-013/ses-sz3/ieeg/sub-013_ses-sz3_coordsystem.json:
      size: 149
      sha256: "7f1c32bab44e4349f20a57ffc5ad6197e479d21a5d5262f4633c18d51e1c9ebb"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-013/ses-sz3/ieeg/sub-013_ses-sz3_coordsystem.json?versionId=8mMuhwmzcLby4Qp7SvNlumNifRgaXSOr
    sub-013/ses-sz3/ieeg/sub-013_ses-sz3_electrodes.tsv:
      size: 1963
      sha256: "437ea4f8db7c55dd12e44fb866f0bf6db9d7c32d3efce1eac75c4af030a9e705"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-013/ses-sz3/ieeg/sub-013_ses-sz3_electrodes.tsv?versionId=YpKCa.JPwPBM89HXUHag.0dn1HMOzutV
    sub-013/ses-sz3/ieeg/sub-013_ses-sz3_task-seizure_channels.tsv:
      size: 4814
      sha256: "54222d2f8cc3269dbc6d0d5818c918247608bcc4e2917757f76cbe0db7b385ab"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-013/ses-sz3/ieeg/sub-013_ses-sz3_task-seizure_channels.tsv?versionId=iEFv42UBdHVQGd7JtUHUpUnVJgHfFxiS
    sub-013/ses-sz3/ieeg/sub-013_ses-sz3_task-seizure_events.json:
      size: 767
      sha256: "daf047ec40acc225a37db09baa7e3ec9e01d7011d92784f44394c3f77c3640b3"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-013/ses-sz3/ieeg/sub-013_ses-sz3_task-seizure_events.json?versionId=c0P0XHrOrZw0HyHymvhT8EF9hBN6449h
    sub-013/ses-sz3/ieeg/sub-013_ses-sz3_task-seizure_events.tsv:
      size: 115
      sha256: "606f83bb897a2f8196cd87993b8fcfcc5eef1b87619b37cddef916957240400d"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-013/ses-sz3/ieeg/sub-013_ses-sz3_task-seizure_events.tsv?versionId=LSnxPngrFUPhOC6gtLHeTvHjK3oKeLre
    sub-013/ses-sz3/ieeg/sub-013_ses-sz3_task-seizure_ieeg.edf:
      size: 118260160
      sha256: "5b476fd6f9940525b516bf3bff2c03a751e4ebd6b8f98bce25595ff356630527"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-013/ses-sz3/ieeg/sub-013_ses-sz3_task-seizure_ieeg.edf?versionId=JlaE7nTmbthp_A46Jmkpkq1YAHhm.YCX
    sub-013/ses-sz3/ieeg/sub-013_ses-sz3_task-seizure_ieeg.json:
      size: 467
      sha256: "2ea7ee0395bc0865b8eacafc743e51f669c1c7ffb01e71d54ac737a84e5a6498"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-013/ses-sz3/ieeg/sub-013_ses-sz3_task-seizure_ieeg.json?versionId=WkIhOHsTsndce6.qudxDjUyFtuMzfyVK
    sub-013/ses-sz3/sub-013_ses-sz3_scans.tsv:
      size: 89
      sha256: "96ff9bfb2bc93ff9f909cb305774daa6f3a43f1c3786ae9fbffe7f326b039d13"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-013/ses-sz3/sub-013_ses-sz3_scans.tsv?versionId=htJ6SIfUPk.tyHSx3WWvLJyV56DoiSLF
    sub-014/ses-sz2/ieeg/sub-014_ses-sz2_coordsystem.json:
      size: 149
      sha256: "7f1c32bab44e4349f20a57ffc5ad6197e479d21a5d5262f4633c18d51e1c9ebb"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-014/ses-sz2/ieeg/sub-014_ses-sz2_coordsystem.json?versionId=g0RxFLU_f0ALoM94bms6f8JEqmjV1AmG
    sub-014/ses-sz2/ieeg/sub-014_ses-sz2_electrodes.tsv:
      size: 3730
      sha256: "96b10553c7bc09a351331d4f5ec198e9087dba2b9e24ea996471b9ad0e5700bf"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-014/ses-sz2/ieeg/sub-014_ses-sz2_electrodes.tsv?versionId=M9Ytq2lMNuX_hmG5aocB9mXltZh0b3wb
    sub-014/ses-sz2/ieeg/sub-014_ses-sz2_task-seizure_channels.tsv:
      size: 7823
      sha256: "11abb4d9bd7edc8299de111482c2122246d13fa8d53031e1068c4ecb4a1c87e3"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-014/ses-sz2/ieeg/sub-014_ses-sz2_task-seizure_channels.tsv?versionId=N9McUKalLCSuHyZvrEE.96FgvggUj32v
    sub-014/ses-sz2/ieeg/sub-014_ses-sz2_task-seizure_events.json:
      size: 767
      sha256: "daf047ec40acc225a37db09baa7e3ec9e01d7011d92784f44394c3f77c3640b3"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-014/ses-sz2/ieeg/sub-014_ses-sz2_task-seizure_events.json?versionId=bqueoAq.ooDaOA6t__amXVDyXAyYEnGY
    sub-014/ses-sz2/ieeg/sub-014_ses-sz2_task-seizure_events.tsv:
      size: 114
      sha256: "77babeb925c0f0f5adcf9bb22d8b78cd61d9bfcee813538163391047f6ed64c4"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-014/ses-sz2/ieeg/sub-014_ses-sz2_task-seizure_events.tsv?versionId=Jlz6cwyIT83YQoGDCoznmUi_5gIG3pFw
    sub-014/ses-sz2/ieeg/sub-014_ses-sz2_task-seizure_ieeg.edf:
      size: 189484096
      sha256: "56a987613e096421df9e82663bc76107ec74825a506286f19e55ac3b89309a16"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-014/ses-sz2/ieeg/sub-014_ses-sz2_task-seizure_ieeg.edf?versionId=ao2srOwWQbqiWrXZiCwMIZ.jVy53Sd3q
    sub-014/ses-sz2/ieeg/sub-014_ses-sz2_task-seizure_ieeg.json:
      size: 468
      sha256: "7e2b31c28d3438c5f0c405847484c7de057537169c81aa59d2fc762284e872fa"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-014/ses-sz2/ieeg/sub-014_ses-sz2_task-seizure_ieeg.json?versionId=NsSOtLq2xMDqPvWeH3e6Ubw_WrD6DIoN
    sub-014/ses-sz2/sub-014_ses-sz2_scans.tsv:
      size: 89
      sha256: "a591573fd1ce2014cf2b54006751a1446ad225050071c33ed1308ddc1e9d4ba0"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-014/ses-sz2/sub-014_ses-sz2_scans.tsv?versionId=E7OzbDio_kxujpLipcJzL1SCUuL1c.UJ
    sub-015/ses-sz3/ieeg/sub-015_ses-sz3_coordsystem.json:
      size: 149
      sha256: "7f1c32bab44e4349f20a57ffc5ad6197e479d21a5d5262f4633c18d51e1c9ebb"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-015/ses-sz3/ieeg/sub-015_ses-sz3_coordsystem.json?versionId=EXhyiQFdj0ZMEUzD6t1pK2ux77hfCyFS
    sub-015/ses-sz3/ieeg/sub-015_ses-sz3_electrodes.tsv:
      size: 5177
      sha256: "115c9d76a80f41439f3972ad1db0924a95adccad52fc4b76fdfa17941cc1d950"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-015/ses-sz3/ieeg/sub-015_ses-sz3_electrodes.tsv?versionId=7.7C3Jnb_6sBXzTEGOpWEgtARM66fdVN
    sub-015/ses-sz3/ieeg/sub-015_ses-sz3_task-seizure_channels.tsv:
      size: 11177
      sha256: "314607d8acf09b2cf5223119076feae39030cb5505f06075f33d02dee79f9b67"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-015/ses-sz3/ieeg/sub-015_ses-sz3_task-seizure_channels.tsv?versionId=7qRI24S1Awjnb7OEz9RPDtZN9PteeLi7
    sub-015/ses-sz3/ieeg/sub-015_ses-sz3_task-seizure_events.json:
      size: 767
      sha256: "daf047ec40acc225a37db09baa7e3ec9e01d7011d92784f44394c3f77c3640b3"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-015/ses-sz3/ieeg/sub-015_ses-sz3_task-seizure_events.json?versionId=Pbkcu0QJOjTbsJdp5ataljMlU6b0K5bh
    sub-015/ses-sz3/ieeg/sub-015_ses-sz3_task-seizure_events.tsv:
      size: 114
      sha256: "37da7cd37cd102f41da37cb8ca7d68003ce0ed987021ef498cd81aca6779ca33"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-015/ses-sz3/ieeg/sub-015_ses-sz3_task-seizure_events.tsv?versionId=QYoq11lNHW2OHOgO767pKy0fAdcHdXxh
    sub-015/ses-sz3/ieeg/sub-015_ses-sz3_task-seizure_ieeg.edf:
      size: 334449280
      sha256: "16d289de5cb381eb029bb0ff860eb7bf8b76e4f89d9ffdef6414f94a82cb3a39"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-015/ses-sz3/ieeg/sub-015_ses-sz3_task-seizure_ieeg.edf?versionId=DZ06sa2LCfBzt3EbbtqTidGYTKRJ4CUS
    sub-015/ses-sz3/ieeg/sub-015_ses-sz3_task-seizure_ieeg.json:
      size: 468
      sha256: "3a0a0f4ccd75a1c65c3112726b652a4beeffc523343d0e2238485a12210080dd"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-015/ses-sz3/ieeg/sub-015_ses-sz3_task-seizure_ieeg.json?versionId=iBuHcMgVMVUhbERgCEcqr.cyGRBAaYpN
    sub-015/ses-sz3/sub-015_ses-sz3_scans.tsv:
      size: 89
      sha256: "ff5cd27d1f469631cf6aad2c010ce9c51c9677c1656e437f7aa945cdffcbd5cc"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-015/ses-sz3/sub-015_ses-sz3_scans.tsv?versionId=N7k_7qE9RA1E0VaFyvE71HsTHqOQPoCo
    sub-016/ses-sz3/ieeg/sub-016_ses-sz3_coordsystem.json:
      size: 149
      sha256: "7f1c32bab44e4349f20a57ffc5ad6197e479d21a5d5262f4633c18d51e1c9ebb"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-016/ses-sz3/ieeg/sub-016_ses-sz3_coordsystem.json?versionId=5NCtTN.T6eqYWmz3tBOKA5YZlBJy43Uu
    sub-016/ses-sz3/ieeg/sub-016_ses-sz3_electrodes.tsv:
      size: 5015
      sha256: "4e5e8d44215ba1ed7c741ad032e4d2ca8f09962ce3b6e167f384177df1b94d68"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-016/ses-sz3/ieeg/sub-016_ses-sz3_electrodes.tsv?versionId=1jARP8djRL7B1Q8AEAfIBjNC6sFyc2cc
    sub-016/ses-sz3/ieeg/sub-016_ses-sz3_task-seizure_channels.tsv:
      size: 11015
      sha256: "9b654bf588485b80ed890c4f648f51be8e031c1fb4d4aff7d61d83f71afcacd5"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-016/ses-sz3/ieeg/sub-016_ses-sz3_task-seizure_channels.tsv?versionId=6cRlwvh_F3ylM.HN_0JF.IAvhE1UK89u
    sub-016/ses-sz3/ieeg/sub-016_ses-sz3_task-seizure_events.json:
      size: 767
      sha256: "daf047ec40acc225a37db09baa7e3ec9e01d7011d92784f44394c3f77c3640b3"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-016/ses-sz3/ieeg/sub-016_ses-sz3_task-seizure_events.json?versionId=SPbJJibT8KeO4yXNpwwgCPXBB7Oih6Pz
    sub-016/ses-sz3/ieeg/sub-016_ses-sz3_task-seizure_events.tsv:
      size: 116
      sha256: "e1075e7262d5cf5e6f4897aa793236ca9e3e311c14f8f188e7239d611111cebf"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-016/ses-sz3/ieeg/sub-016_ses-sz3_task-seizure_events.tsv?versionId=dV0LA5gkgSRzGUHXnayHij_vXowf_sCU
    sub-016/ses-sz3/ieeg/sub-016_ses-sz3_task-seizure_ieeg.edf:
      size: 324106480
      sha256: "17f7886a3c5e45d5d03a0e7fee1541027516bcb3b9722902723919cd508bb3c4"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-016/ses-sz3/ieeg/sub-016_ses-sz3_task-seizure_ieeg.edf?versionId=5uG.xvoNGvR.km..fsD.ol4ev.NDA2jd
    sub-016/ses-sz3/ieeg/sub-016_ses-sz3_task-seizure_ieeg.json:
      size: 468
      sha256: "6337b9b8f95891b19f42ddad86971e7ef7c3dbbb859ea68b7bba7b94743c1329"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-016/ses-sz3/ieeg/sub-016_ses-sz3_task-seizure_ieeg.json?versionId=.2ChvlJQz2XKGzsHZObqxPXC4duo6chQ
    sub-016/ses-sz3/sub-016_ses-sz3_scans.tsv:
      size: 89
      sha256: "b556605ea11ab2ac1b4abb2123d5f9ffa3cdeed7a91141ebaa4d25075b9558ee"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-016/ses-sz3/sub-016_ses-sz3_scans.tsv?versionId=a_FaDuVXDSamN.T1p7iiVh_vEvZAeNUS
    sub-018/ses-sz3/ieeg/sub-018_ses-sz3_coordsystem.json:
      size: 149
      sha256: "7f1c32bab44e4349f20a57ffc5ad6197e479d21a5d5262f4633c18d51e1c9ebb"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-018/ses-sz3/ieeg/sub-018_ses-sz3_coordsystem.json?versionId=cG0QtRrl7O6ijyOz57aFhv.UdLIqIFlH
    sub-018/ses-sz3/ieeg/sub-018_ses-sz3_electrodes.tsv:
      size: 2911
      sha256: "caf7a3051387f7013d4693f1f2ed60d6370c269a94ddba52256bbc7dca613236"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-018/ses-sz3/ieeg/sub-018_ses-sz3_electrodes.tsv?versionId=uqmWyUDT4R_O5qUuzi2erQx7UfbYHthd
    sub-018/ses-sz3/ieeg/sub-018_ses-sz3_task-seizure_channels.tsv:
      size: 6335
      sha256: "0c16026b76606c7883c00147554bee8042e5fe18f36f668060a8283ece9b0e85"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-018/ses-sz3/ieeg/sub-018_ses-sz3_task-seizure_channels.tsv?versionId=_7o0Avcd71_5uJeh79wy4cZZFdhUh6IC
    sub-018/ses-sz3/ieeg/sub-018_ses-sz3_task-seizure_events.json:
      size: 767
      sha256: "daf047ec40acc225a37db09baa7e3ec9e01d7011d92784f44394c3f77c3640b3"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-018/ses-sz3/ieeg/sub-018_ses-sz3_task-seizure_events.json?versionId=h4XMVijeqL0s_cMUljlY_BYMoYposDIy
    sub-018/ses-sz3/ieeg/sub-018_ses-sz3_task-seizure_events.tsv:
      size: 114
      sha256: "7a84626405578f8acc8bd6a5689e030de1307316db6770f52c0e4170b23bbb01"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-018/ses-sz3/ieeg/sub-018_ses-sz3_task-seizure_events.tsv?versionId=0LytAJnld3lOnVX9NpXFG7ebtPpcKBD1
    sub-018/ses-sz3/ieeg/sub-018_ses-sz3_task-seizure_ieeg.edf:
      size: 167312128
      sha256: "b905aab0eba1dbbb4b92c5b7e6b76a4e16cbbf109758cdf13d47657f50a32e73"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-018/ses-sz3/ieeg/sub-018_ses-sz3_task-seizure_ieeg.edf?versionId=tSHBUMGbtaVWUwg4AK5mQDfbOWmQ97aw
    sub-018/ses-sz3/ieeg/sub-018_ses-sz3_task-seizure_ieeg.json:
      size: 467
      sha256: "834193b4b664463a5dd1a58b2a474761c20aab07e8ff8a8d6a17e261823b6d09"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-018/ses-sz3/ieeg/sub-018_ses-sz3_task-seizure_ieeg.json?versionId=kyOgvvCQovOTNYpleZeUpo00N9Swr_xz
    sub-018/ses-sz3/sub-018_ses-sz3_scans.tsv:
      size: 89
      sha256: "9f59c36a1af5cffe86c0d06cda962d128865dce6a9f1c13a14c1fa0078cd2b89"
      url: https://s3.amazonaws.com/openneuro.org/ds007445/sub-018/ses-sz3/sub-018_ses-sz3_scans.tsv?versionId=LupRtQWOhTOrjhUnB9YnLk6MgFHfcAEf
