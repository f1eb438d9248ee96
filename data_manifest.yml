# The public datasets. `cohorts` says what each one is; `files` gives every file's size, SHA-256 and URL.
cohorts:
  ds004752:
    title: Simultaneous scalp and intracranial EEG of 15 patients in a verbal working-memory task
    source: https://doi.org/10.18112/openneuro.ds004752.v1.0.1
    version: 1.0.1
    licence: CC0
    citation: Dimakopoulos, Mégevand, Stieglitz, Imbach and Sarnthein (2022), eLife 11:e78677, doi:10.7554/eLife.78677
  gin:
    title: Nine of the same patients, as NIX files
    source: https://doi.org/10.12751/g-node.d76994
    version: the DOI's archive, with the checksums of NEMAR's nm000363
    licence: CC BY-SA 4.0
    citation: Boran et al. (2020), Scientific Data 7:30, doi:10.1038/s41597-020-0364-3
  eegmmidb:
    title: Scalp EEG of five people from the EEG Motor Movement/Imagery Dataset
    source: https://doi.org/10.13026/C28G6P
    version: 1.0.0
    licence: ODC-By 1.0
    citation: Schalk et al. (2004), PhysioNet, doi:10.13026/C28G6P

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
