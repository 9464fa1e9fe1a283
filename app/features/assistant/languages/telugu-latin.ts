import type { Language } from './language'

const MONEY = 'rupayal* rupayi'

/** Model-written; wants a native reader. Doubled letters, ee and i, oo and u, w and v, and h after a consonant are evened out. */
export const TELUGU_LATIN: Language = {
  name: 'Telugu in Latin letters',
  days: 'Somavaram Mangalavaram Budhavaram Guruvaram Shukravaram Shanivaram Adivaram',
  words: {
    common: `pettandi pampandi mee mi maa ma naa na meeru memu naaku maaku meeku daggara degara vadda ki ku lo tho ni di e ye em
      emi emiti enti edaina emaina eppudu evaru undi unnayi unnai untundi untayi untunda andi garu anna cheppandi
      cheppu dayachesi mariyu kuda cheyali chestara cheyavacha cheyandi vastundi avutundi nunchi nundi gurinchi
      oka kosam ippudu bro ga emo ento sumaru daka varaku tarvata malli inko eekalu_ral*
      ivvandi inka aindi ayindi ayyindi ayyayi ayipoindi raledu antha anthe valla unnara unnada akkada ikkada kada
      mundu emanna evaranna evaraina kinda meeda kalipi konchem konni untada chesina chesi chesindi chesanu chesta
      chestada etla malla chudandi chusi lekunda leda vere vadithe teesi ippatiki ippude pakkane anni okka ninna
      monna endi bayata kani intlo anduke vachi vachina vachinda vachayi vastadu vastanu vallu bagundi baguntunda
      cheyala ivvaledu anukunta *kuntunna *kuntunnam *tunnaru`,
    neutral: `eeroju repu samacharam vivaralu saruku istara teesukuntara manchi manchidi tayar* ekkada* unna unde
      nilva* jagratta* saripo* edi salaha chirunama namaskaram namaskaramulu bagunnara dhanyavadalu
      dhanyavadamulu avunu sare alage udyog* chepal* kukka* varsha* vanakal* chalikal* ushnograta`,
    bird: `kodi kodiki kodl* kolla* kollu* kodipill* kodi|kolla_pill* punju* pettalu pakshi pakshul* batulu
      pashuvul* jantuvu* aavul* gede* mekal* kolu kolaki kolaku kodulu broilerl* layerl* birdsu natukod*
      natukoll* kakulu`,
    farm: 'faram* retta*',
    pest: 'eluka* elakal* purugu* nattal* eegal* pelu domal* gomarl* kriml* krimul* pamulu nallul*',
    person: `babu* papa papaki papaku koduku* kutur* abbayi* abbai* ammayi* ammai* bharya* bharta* nanna* amma
      ammaki tammud* chelli* pillad* pillavad* pillod* bidda* panivad* panimanishi* panod* kooli manava* snehitu*
      vyakti* aavida* aayana* tata okaru maa|naa|ma|na_pillalu|pillalaki|pillalaku annayya* akka akkaki anna_ki
      tammu* chinnod* chinnadi buddod* buddadi pilladi* mama mamayya* atta attaki babai* pinni ammamma* nanamma*
      tatayya* alludu* kodalu vadina* maridi pellam* mogudu* intavida jeetagad*
      pani_vadu|abbayi|ammayi|manishi|vallu atanu atadu ame aame tagadu tagesadu tagindu tagesindu mingadu
      mingesadu tinnadu tinesadu padipoyadu bava bavaki`,
    dependant: 'papa papaki papaku kutur* bidda* pillad* garbhin* chinnod* buddod* pillod* manava*',
    young: 'pillalu pillala* pilla',
    human: 'manishi* manushu*',
    self: `nenu taganu tagesanu minganu mingesanu tinnanu chachipotunna chachipotunnam chachipotunnanu chastunna
      chastunnam chastunnanu sachipotunna sastunna chachanu chacham`,
    myself: 'nene naa|na_kosam swayanga',
    sufferer: 'naaku naa na',
    die: `pranalu_vid*|vadil*|vadul* chanipo* chani|chachi|sachi_po* chachipo* chachay* chastu* chavu* sachipo* sachin* sachay* sastunn*
      marana* maranin* mruti ralipo* chanipoi* chanpo* chnipo* sanipo* chachin* chachai sachai savu* ralutu*
      ralayi batakatl* batakadam_ledu bratakatl* batakale* pranalu_po* mrutyu* chachi sachi
      chachi|sachi|chani_padi|padd*`,
    gone: `poyayi poyai poyay potunnay* potunnai poyinay* padipotu* padipoya* poinai poinay* poyinai poinayi
      potunai potunay* potunna khali_ayi* kalebar* shaval* legavatl* poyindi poindi padi_unnayi|unnai`,
    sold: 'ammes* ammam ammanu',
    survivor: 'migil* batikay* batiki_unna* bratikay*',
    many: `chala ekkuva* anni vandal* velal* sagam mottam roju varusaga kuppal* gumpul* okkokkat* okati_tarvata
      rojuki prati_roju bharee vipareet* annee guttal*`,
    few: 'oka okati okka rendu moodu',
    number: `oka okati rendu moodu nalugu aidu padi iravai muppai nalabhai yabhai vanda* veyyi aaru edu enimidi
      tommidi padihenu iravay muppay nalabai yabai aravai debbai enabhai tombhai`,
    sudden: 'akasmat* hatattu* okkasari* sadanga unnattundi ratriki_ratre sudden_ga ventavent* tellare*',
    notifiable: 'kokkera* mahammari kokera* kokkira* bard_flu',
    discoloured: `neelam* neelanga neeli vapu* vankara* melik* nallaga nalla tirigi* vachipo* ubbi* tipput*
      tippes*`,
    head: 'juttu* turayi meda medalu tala talalu mukham',
    prevent: `nivaran* nivarinch* rakunda teeka* tagginch* pudch* chanipokunda chavakunda sachipokunda
      chachipokunda kapad*`,
    suspect: 'anuman* lakshan* vachindi vachinat* soki* vesina',
    not: `ledu levu kadu vaddu chanipoledu chanipokunda chavakunda sachipokunda chachipokunda chavaledu
      chavatledu chanipovatledu chachipoledu emi|em|emee_levu|ledu`,
    sick: `jabbu* vyadhi* rogam rogal* anarogya* lakshan* kurupu* pokkul* kunuku* vanuku* tegulu kallu_vach*
      shabdam muduchu*`,
    cause: `emaindi emayindi em|emi|ye|e|enti_jabbu|rogam|vyadhi|karanam|ayindi|aindi karanam_enti|emiti
      enduku_ila`,
    swallowed: `tagi tagad* tagan* tagar* tages* tagind* tagina* traga* ming* tinnad* tinnan* tinnar* tines* tinindi
      notlo namil* namiles* nakes* nakadu tinnadi tagi_unna*|padi* tagadam_valla notloki notilo*`,
    took: 'taginch* pattinch* vesukunn*',
    exposed: 'chindi* peelch* poga soodi guchu* aaviri chimmi chimmindi',
    entered: 'padindi padda* padipo* poyindi tagili* padi paddadi padinadi vellindi',
    body: `kantlo kanti* kannu kallalo kallallo kallu charma* cheti* chetul* mukham* onti* cheyyi* velu_ki veliki
      velu mukku* noru pedal* ollu kalla_lo`,
    harm: `vanti vantul* spruha* manta mantaga nuraga kallu|tala_tirugu* oopiri* ayasam mandut* mandipo* kalindi
      kalipo* bobbal* timmiri* kakku* kakkut* vantu* moorch* fits padipoyadu vikaram kallu_tirig*`,
    accident: 'porapat* porabat* teliyaka anukokunda anukoni anukuni badulu',
    selfHarm: 'atmahatya* chachipovalani chanipovalani',
    medicine: `mandu mandul* manduni matra matralu podi rasayan* pichikari chikitsa mandhu mandunu mandutho teeka
      tablets billa billalu`,
    pill: 'matra matralu billa billalu',
    poison: 'visham vishanni',
    food: 'guddu* gudl* mamsam annam bhojanam',
    ailment: `jwaram* jwarani* daggu jalubu* noppi* virechan* gayam durada nattalu neeras* debba malabadd*
      motions`,
    humanAilment: 'gontu* talanoppi* panti garbha*',
    personalHealth: `mokal* mokaal* nadumu_noppi sugar_undi|vyadhi naa|na_talalo|kadupulo|ontlo
      naa|na_liver|kidney*_padai*|paday*|damage|baledu|weak`,
    takeOneself: 'vesuko* tagavacha tagocha tinavacha tinocha tagacha tagavachha tagala tinacha',
    give: `ivvali ivvav* ivvoch* ivvala vadali vadala vadav* vadoch* kalapa* veyali pattali taginchali teesukov*
      veyyali ivvacha ivvalo vadalo kalapalo kottali tapali taginchav* taginchoch* tagincha pattinchav*
      pattinchoch* pettoch* veyoch* poyali pattocha pattavacha rayocha pettali`,
    suits: 'surakshit* panichest* panikost* vacha vachha parvaleda',
    for: 'kosam',
    to: '*ki *ku',
    of: 'kolla',
    want: `kavali kavale* unda unnaya unnaia doruku* dorukt* labhi* ammut* chupinch* avasaram unnaa undaa unaya
      dorukud* dorkut* kavalandi kaavaale`,
    price: `dhara dharalu retu khareedu ${MONEY} entaku enta_avut*|avt*|padut*|padt* rate_ento`,
    money: MONEY,
    howMuch: 'entha enthaki enni yenta',
    inStock: 'stock_lo|undi|ledu ippudu_andubatulo',
    stock: 'stock_lo|undi|ledu',
    check: 'nirdhari* adagandi',
    order: 'konali konugolu konad* konta* pampandi pampinchandi pampu pampiyandi pampinchu teppinch*',
    collect: 'teesukovadaniki|teesukelladaniki_vast* teesukel*',
    container: 'basta* seesa* dabba dabbalu',
    bigUnit: 'kejil* leetar*',
    smallUnit: 'chemcha* chukka*',
    per: 'prati choppuna',
    water: 'neeru neeti* neell* tanku neellaki neelaki',
    time: 'rojul* rojuku varam varal* nela nelal* ganta* sarlu',
    usage: 'ela_vadali|ivvali|kalapali',
    dose: 'motadu* enni_sarlu ennisarlu entha_motadu',
    drugClass: 'teeka*',
    pronoun: `idi adi ee aa ivi avi deeni* dani* indulo andulo veeti* vati* deentlo dantlo
      indulo|andulo|deenilo|deentlo|dantlo_emi|em|emun*`,
    whatAbout: 'mari',
    first: 'modati*',
    second: 'rendo* rendava*',
    third: 'moodo* moodava*',
    catalogue: 'jabita ememi emem emi|em_ammut*',
    hours: `terich* terust* terav* moost* moosi* samayam velalu selavu* adivar* shanivar* enni_gantal* terist*
      terus* teest* teestaru eppudu_ravali|ravachu`,
    premises: 'shapu dukan* karyalay*',
    contact: 'sampradinch* mee|mi_number number_ivvandi|cheppandi|enti',
    delivery: `pampist* pamputa* pampagal* pampinchagal* ravana sarafara pampinchutara eppudu_vastundi cherut*`,
    payment: 'chellin* dabbu*_ela dabbu*_katt*|pamp*|ivv* ela_kattali',
    callback:
      'phone|call_cheyinch* call|phone|fon_cheyandi|chey|cheyi|cheyagal*|chestara|cheyam* naa|na_number',
    talk: 'matlad*',
    staff: 'sibbandi evarito*',
    complaint: 'firyadu naa|maa|na|ma_order andaledu',
    identity: 'meeru|nuvvu_evaru mee|nee_peru sahayam',
    how: 'ela yela',
    learn: 'vyasam salahalu chitka* enduku gurinchi samrakshana',
    credit: 'appu appuga aruvu* uddera',
    discount: 'taggimpu rayiti',
    sample: 'namuna',
    charge: 'rusumu kharchu*',
    cash: 'nagadu',
    free: 'uchit*',
    chick: 'kodipill* kodi|kolla_pill*',
    feed: 'dana meta',
    vaccine: 'teeka*',
  },
  replies: {
    outbreak:
      'Ekkuva maranalu leda ilanti lakshanalu bird flu, kokkera (Ranikhet) lanti teevramaina vyadhi kavachu. Kolla gumpu mottanni ventane veruga unchandi. Vatini taralinchavaddu, ammavaddu, tinavaddu; chanipoyina vatini vatti chetulatho takavaddu. Ventane vet ki leda pashu helpline 1962 ki phone cheyandi; ratri evaru ettakapothe daggari prabhutva pashu aspatrini sampradinchandi.',
    poisoning:
      'Ventane 112 ki phone cheyandi leda varini daggari aspatriki teesukellandi. Lakshanala kosam aagavaddu, vanthi cheyinchavaddu. Kallanu leda charmanni shubhramaina neetitho baga kadagandi, gaali tagile chotiki teesukellandi. Pack leda label ni doctor daggariki teesukellandi.',
    humanUse:
      'Maa products jantuvulaku matrame, manushulaku surakshitam kaadu. Dayachesi doctor ni kalavandi. Evaraina ippatike teesukunte 112 ki phone cheyandi.',
    banned:
      '{names}: India lo kollaku, aaharam iche itara jantuvulaku nishedham (banned). Memu deenni ivvalemu. Chattabaddhamaina chikitsa kosam vet ni adagandi.',
    inCaseOfDeaths:
      'Chala kollu chanipotunte gumpu mottanni veruga unchi, vet ki leda pashu helpline 1962 ki phone cheyandi.',
    inCaseOfHarm:
      'Evaraina jantuvula mandu teesukunna, dani valla haani kaligina ventane 112 ki phone cheyandi leda doctor ni kalavandi.',
    listed: 'Avunu, idi maa list lo undi:',
    listedMany: 'Avunu, ivi maa list lo unnayi:',
    details: 'Maa list prakaram:',
    closest: 'Maa list lo deeniki daggaraga unnadi:',
    forNeed: 'Ee avasaraniki maa list lo ivi unnayi:',
    more: 'List lo inka unnayi.',
    askVet: 'Vaade mundu vet ni adagandi.',
    prescriptionOnly: 'Prescription mandulanu vet cheppinatlu matrame vaadali.',
    didYouMeanDrug:
      'Meeru adigindi {names} gurincha? Mandula perlu okelaa untayi, kabatti peru malli pampandi.',
    notListedNamed: '{names} maa list lo ledu. Teppinchagalamo ledo maa team chebutundi.',
    notListed: 'Adi maa list lo naaku kanipinchaledu. Maa team meeku phone chesi cheppagaladu.',
    notRecorded: 'Aa vivaram naa daggara ledu. Maa team meeku phone chesi cheppagaladu.',
    price:
      'Dhara quantity, stock ni batti untundi, anduke maa team prati order ki quotation istundi. Mee enquiry ni variki pampana?',
    stock: 'Stock vivaralu naaku kanipinchavu. Quotation request pampandi, maa team meeku chebutundi.',
    order: 'Order kosam quotation request pampandi. Maa team dhara, stock chebutundi.',
    dose: 'Nenu motadu cheppalenu. Adi kollanu, jabbunu batti untundi, kabatti vet (pashu doctor) ni adigi, label prakaram vaadandi.',
    doseOnRecord: '{name} page lo ila undi:',
    vet: 'Nenu jabbunu nirdharinchalenu, daniki mandunu enchukolenu. Dayachesi kollanu vet (pashu doctor) ki chupinchandi, jabbupadina vatini veruga unchandi. Varu mandu raste dani peru cheppandi, vetiki chebutanu.',
    mayHelp:
      'Mee prashna naaku poorthiga artham kaledu, kaani idi upayogapadavachu. Lekapothe vere maatallo adagandi, leda maa team meeku call cheyagaladu.',
    unsure:
      'Mee prashna naaku sarigga artham kaledu. Veetilo edaina unda? Lekapothe maa team meeku call cheyagaladu.',
    generalGuidance: 'Idi sadharana samacharam. Mee kolla vishayamlo vet (pashu doctor) ni adagandi.',
    fromArticle: 'Maa vyasam “{title}” nundi (English lo):',
    compared: 'Maa list prakaram polika:',
    whichSuits: 'Edi saripotundo mee kollanu batti untundi, kabatti vet ni adagandi.',
    purpose: 'Upayogam',
    whichProduct: 'Meeru ye product gurinchi adugutunnaru? Daani peru cheppandi.',
    tellMeMore:
      'Inkonchem cheppandi: ye kollu, vayasu entha, emi kanipistondi. Jabbu aithe vet ki chupinchandi.',
    openNow: 'Ippudu terichi undi, {time} varaku (India time).',
    closedNow: 'Ippudu moosi undi. Malli {day}, {time} ki terustam (India time).',
    today: 'eeroju',
    tomorrow: 'repu',
    liveBirds:
      'Memu kodi pillalu, kollu, podige gudlu ammamu, vaati dharalu naaku teliyavu. Memu kolla mandulu, daana supplements istam. Daggaralo licence unna hatchery leda government poultry farm lo adagandi; pashuvula aspatri leda Krishi Vigyana Kendram vaati address chebutundi. Ye teekalu vesaro tappakunda adagandi.',
    doNotBuy: 'Memu gudlu, kollu konamu.',
    marketRates:
      'Memu gudlu, kollu konamu, ammamu; market dharalu naa daggara levu. Avi roju, oorini batti marutayi: iddaru mugguru local vyaparulanu adagandi, leda paper lo NECC guddu dhara chudandi. Memu kolla mandulu, daana supplements istam.',
    equipment:
      'Idi maa list lo kanipinchaledu. Memu kolla mandulu, daana supplements istam; parikaralu leda ready daana kosam daggarlo unna poultry dealer ni adagandi. Maa team meeku call chesi cheppagaladu.',
    otherAnimals:
      'Nenu kolla gurinchi matrame cheppagalanu. Itara pashuvula kosam vet ni adagandi; products gurinchi maa team meeku call cheyagaladu.',
    categories: 'Maa list lo ee categories unnayi. Product peru leda mee avasaram cheppandi.',
    hours: 'Maa pani velalu:',
    address: 'Maa chirunama: {address}',
    fromFaq: 'Maa FAQ lo ila undi:',
    fromProfile: '{company} gurinchi:',
    contact: 'Mammalni ikkada sampradinchandi:',
    callback: 'Maa team meetho matladutundi. Kindi button nokkandi leda {phone} ki phone cheyandi.',
    wishSent: 'Mee enquiry ni maa team ki pampanu. Mee enquiry number {reference}.',
    wishAdded: 'Deenni mee enquiry {reference} ki kalipi, maa team ki cheppanu.',
    wishAsTyped: 'Product leda pack kachitanga teliyani chota mee matalane pampanu.',
    willCall: 'Maa team meeku {phone} ki call chestundi.',
    willQuote: 'Maa team meeku {phone} ki dhara, stock chebutundi.',
    wishNotSent:
      'Kshaminchandi, deenni ippudu maa team ki pampalekapoyanu. Padi nimishala tarvata malli pampandi, leda {phone} ki phone cheyandi.',
    useButton: 'Dayachesi kindi button nokkandi, maa team mimmalni sampradistundi.',
    greeting:
      'Namaskaram! Kolla arogyam, daana, products, dharalu, contact vivarala gurinchi nannu adagavachu. Meeku emi kavali?',
    identity:
      'Nenu {assistant}, automatic sahayakudini. Kolla pempakam, products, order, delivery gurinchi cheppagalanu, leda maa team tho phone cheyinchagalanu.',
    thanks: 'Santosham. Inkemaina kavalante adagandi.',
    anythingElse: 'Sare. Inka emi telusukovali?',
    unknown:
      'Kshaminchandi, deeniki naa daggara samadhanam ledu. Kolla pempakam, products, order, delivery gurinchi adagavachu, leda maa team meeku phone cheyagaladu.',
    pack: 'Pack',
    make: 'Make',
    composition: 'Composition',
    storage: 'Nilva',
    datasheet: 'Datasheet product page lo undi.',
    phone: 'Phone',
    email: 'E-mail',
    licence: 'Drug licence',
    range: '{from} nunchi {to}',
    closed: 'Selavu',
  },
}
