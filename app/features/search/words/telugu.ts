import type { Language } from './needs'

const EGG = 'గుడ్డు*|గుడ్ల*'
const EGG_LATIN = 'guddu*|gudl*'

/** A model wrote this list, and a native speaker has yet to check it. */
export const TELUGU: Language = {
  needs: {
    dewormer: `నట్ట*|పురుగు*|నులిపురుగు*|ఏలికపాము*, నులి|బద్దె పురుగు*, natta|nattal*|purugu*|nulipurugu*|elikapamu*,
      nuli|badde purugu*, ఏలిక|ఎలిక|పొట్టలో పాము*, elika|yelika|pottalo pamu*, yelikapamu*`,
    'lice and mites': 'పేలు|పేల|పేలకు|పేను|గోమార్*|గోమారి|పిడుదు*|దురద, pelu|pela|pelaku|penu|gomar*|pidudu*|durada',
    'fly control': 'ఈగ|ఈగల*, eegalu|eegala|eegalaku',
    'rat control': 'ఎలుక*|ఎలక|ఎలకల*, eluka*|elakal*',
    'heat stress': `వేడి|వేడికి|వేడిమి|ఎండ|ఎండకు|ఎండల*|ఎండాకాల*|వేసవి*|వడదెబ్బ*, వేడి ఒత్తిడి, ఎండ|వడ దెబ్బ*,
      vedi|vediki|enda|endaku|endalu|endalaku|endakalam*|vesavi*|vadadebba*, vedi ottidi, enda|vada debba*,
      endalaki|endaki|endallo|endalo|vesavilo`,
    stress: 'ఒత్తిడి*, ottidi*',
    'egg shell': `పెంకు*, ${EGG} పెంకు*|పగిల*|పగులు*|పలుచ*|పల్చ*, తోలు|మెత్త* ${EGG},
      penku*, ${EGG_LATIN} penku*|pagil*|pagul*|paluch*|palch*, tolu|metta* ${EGG_LATIN}`,
    'egg production': `${EGG} ఉత్పత్తి*|తగ్గ*|తక్కువ*|పెట్ట*|పెరగ*|పెరుగ*|పెంచ*|దిగుబడి,
      ${EGG_LATIN} utpatti*|tagg*|takkuva*|pett*|perag*|perug*|pench*|digubadi, ${EGG} సరిగా|సరిగ్గా|ఎక్కువ*,
      ${EGG_LATIN} sariga|sarigga|ekkuva*`,
    growth:
      'బరువు*|ఎదుగుదల*|పెరుగుదల*, బరువు పెర*|పెంచ*|తక్కువ*, baruvu*|edugudala*|perugudala*, baruvu per*|pench*|takkuva*',
    'young chicks': 'కొత్త|చిన్న పిల్లల*|కోడిపిల్లల*, kotta|chinna pillal*|kodipillal*',
    appetite: 'ఆకలి*, మేత|దాణా తిన*, akali*, meta|dana tina*',
    weakness: 'నీరస*|బలహీన*|బలం|బలానికి, neeras*|balaheen*|balam|balaniki',
    'leg weakness':
      'ఎముక*|కుంటు*|పక్షవాతం, కాళ్ల*|కాళ్ళ* బలహీన*|చచ్చు*, emuka*|kuntu*|pakshavatam, kalla|kallu balaheen*|chachu*',
    feathers: 'ఈకల*, ఈకల* రాల*|ఊడ*, eekalu|eekala, eekalu ral*|ood*',
    immunity: 'రోగనిరోధక*|నిరోధక, రోగ|వ్యాధి నిరోధక*, roganirodhaka*|nirodhaka, roga|vyadhi nirodhaka*',
    'liver tonic': 'కాలేయ*|లివర్, kaleya*',
    kidney: 'మూత్రపిండ*, mutrapinda*, కిడ్నీ*',
    'gut health': 'జీర్ణ*|అజీర్*|అరుగుదల*, jeerna*|ajeerti|ajeernam|arugudala*, ప్రోబయోటిక్*|ప్రోబయాటిక్*',
    'toxin binder': 'బూజు*|శిలీంధ్ర*, booju*',
    disinfectant: `క్రిమిసంహార*|క్రిముల*|శుభ్ర*, క్రిమి సంహార*, krimisamhar*|krimul*|shubhram|shubhrata, krimi samhar*,
      షెడ్*|ఫారం* కడ*|క్లీన్*, shed|farm kadag*|kadug*`,
    'water sanitiser': `నీటి|నీళ్ల*|నీరు శుద్ధి*|శుభ్ర*, neeti|neellu|neella|neeru shuddhi*|shubhra*,
      తాగునీ*|మంచినీ* శుద్ధి*|శుభ్ర*, neellu|neeru|water clean*`,
    'litter odour': 'వాసన*|దుర్వాసన*|కంపు, vasana|durvasana|kampu, అమ్మోనియా',
    minerals: 'ఖనిజ*, ఖనిజ లవణ*|మిశ్రమ*, khanija*, khanija lavan*|mishram*, మినరల్*',
    vaccine: 'టీకా*, teekalu',
    coccidiosis:
      'రక్త* విరేచన*|విరోచన*|పారుడు|రెట్ట*, రెట్ట* రక్త*, rakta* virechan*|virochan*|parudu|retta*, retta* rakta*',
    respiratory: 'దగ్గు*|జలుబు*|తుమ్ము*|గురక*|శ్వాస*, daggu*|jalubu*|tummu*|guraka*|swasa*',
    diarrhoea:
      'విరేచన*|విరోచన*|పారుడు|బేదుల*, తెల్ల|పచ్చ|నీళ్ల రెట్ట*, virechan*|virochan*|parudu|bedulu, tella|pacha|neella retta*',
    fever: 'జ్వర*, jwaram|jwaraniki',
    wounds: 'గాయం|గాయాల*|పుండ్ల*|పుండు, gayam|gayalu|pundu|pundlu',
    vitamins: 'vitaminl*|vitaminul*, విటమిన్ల*|విటమినుల*|విటమిన్స్',
    enzymes: 'ఎంజైమ*, enzymel*',
    antibiotics: 'యాంటీబయాటిక్*|యాంటీబయోటిక్*',
    electrolytes: 'ఎలక్ట్రోలైట్*|ఎలక్ట్రోలైటు*',
  },
  filler: `మందు మందులు మందుల కావాలి ఉందా ఉన్నాయా ఉంది ఉన్నాయి కోసం కి కు లో కోడి కోళ్లు కోళ్ల కోళ్లకు కోళ్లకి కోళ్లలో కోళ్ళు కోళ్ళ కోళ్ళకు కోళ్ళకి పిల్లలకు
    ధర రేటు ఎంత మీ మా నా దగ్గర ఏదైనా మంచి చాలా బాగా మరియు నివారణ నివారణకు కడుపు కడుపులో దొరుకుతుందా తగ్గడానికి
    mandu mandulu kavali unda undha unnaya undi unnayi kosam ki ku lo kodi kollu kolla kollaki kollaku kollalo pillalaku
    dhara retu entha mee maa naa daggara edaina manchi chala baga mariyu nivarana kadupu kadupulo dorukutunda`,
  everyday: `వారం వారాలు నెల ఏమి ఏం ఎలా ఎక్కడ ఎప్పుడు ఎవరు ఎందుకు ఎన్ని నేను మేము మీరు నాకు మాకు ఇది అది లేదు అవును కాదు చేయాలి చెప్పండి పంపండి ఇవ్వాలి
    వాడాలి రేపు నిన్న ఈరోజు రోజు సమయం డబ్బు ఊరు ఇల్లు నీరు మేత నమస్కారం ధన్యవాదాలు అండి గారు కిలో లీటర్ కంపెనీ ఆర్డర్ డెలివరీ కాల్ ఫోన్ డాక్టర్ emi em
    ela ekkada eppudu evaru enduku enni nenu memu meeru naaku maaku idi adi ledu avunu kadu cheyali cheppandi
    pampandi ivvali vadali repu ninna eeroju roju samayam dabbu ooru illu neeru meta namaskaram andi garu ప్యాకింగ్
    ప్యాక్ ప్యాకెట్ స్టాక్ పేమెంట్
    కలిస్తే కాక కుళ్లిన కోళ్లని కోళ్లను కోళ్లనే కోళ్లున్న కోళ్ళని కోళ్ళను క్రమం ఖర్చు ఖర్చులు గంట గంటలు గుంత
    గొంతు చలిని చల్లారిన చల్లిన చాచి టర్కీలను డక్ తీరిన తెల్లసొన దాకా దాచి పిత్తాశయం ప్రాంతాల్లో ఫార్ములాను
    ఫిట్స్ బుక్ మంటలు మనిషి మానేసే లేస్తున్నాయి వాలిన
    మాష్ లింక్ లింకు లంచ్ బటన్ ట్రైన్ తెలిసిన ప్రాంతాల పంజరాలు పంజరాల కోళ్లన్నీ సస్తున్నయ్ సస్తున్నాయి సస్తనే మానేసి లైనుకి లోంచి వెళ్లిన
    లోషన్ చిల్లినయ్ మనసు కాలుస్తూ ప్రాక్టీస్ మొత్తంలో వల్లనా వాలినయ్ దక్కాయి కొలను నరసింహ నరసన్న ప్రొడక్ట్ guntha`,
}
