import type { Language } from './language'

const BIRD = 'murg*|murag*'
const DONE = 'li|lee|lia|liya|liye|gaya|gya|gai|gayi|gyi|gaye|chuka|chuki'
const CAN = 'sakta|sakti|sakte|skta|skte|lu|loon'
const MONEY = 'rupay* rupaiy* rupye rupya'

/** Model-written; wants a native reader. Doubled letters, ee and i, oo and u, w and v, and h after a consonant are evened out. */
export const HINDI_LATIN: Language = {
  name: 'Hindi in Latin letters',
  days: 'Somvar Mangalvar Budhvar Guruvar Shukravar Shanivar Ravivar',
  words: {
    common: `apna apne apni dedo dedijiye rehta rehti rehte ka ki ke ko me mein mai se par pe ne aur ya hai hain h he ho hu hun tha thi kya kia koi kuch liye
      lie wala wali wale mujhe muje mujhse humse aapse hame hamein hum ham meri mere mera hamare hamari aap ap
      aapke aapka aapki tum paas pas raha rahi rahe rha rhi rhe gaya gayi gaye gya ji bhai bhaiya sahab to toh
      bhi hi ab abhi kab kaun kon sa si kis batao bataiye bataye bata hota hoti hote hoga hogi kare karen karo
      karu karna karni karte karne karke kar sakta sakti sakte aata aati aate log yaha yahan bare ek
      pata_nahi|nhi|chala|karna yaar yar bhaisab lagbhag karib tak baad wahi ke_chakkar
      chakkar_nahi|lagana|lagane|kaat* jaan_nikal_rahi|gayi maar_diya|dala mar_gaya|gya_yaar|yar|bhai
      hona kro aya aaya aaye aayi diye gye hamara mereku bolo bolu btao sirf hui hua hau nakko kaiku usko skte
      mila sath raste`,
    neutral: `aaj kal suvidha saman maal dete denge doge lete accha acchi banta banti bante savdhani nuksan sahi
      kaunsi kaunsa konsi konsa behtar sabse salah pata kahan kaha kidhar namaste namaskar pranam salam
      ram_ram kaise_ho dhanyavad dhanyabad shukriya alvida haan thik wapas naukri machli* kutta kutte
      barish barsat thand tapman`,
    bird: `${BIRD} chuja chuje chujo chujon pakshi* bater chidiy* janwar* pashu* gaay bhains* bakri* jhund
      ${BIRD}_ke|ka_bach* batakh batakhe batakho* chuza chuze chuzo chuzon chuji kukud* kauv* kabutar*
      chuz*|chuj*|murg*_nahi|nhi_rahe|rahi`,
    farm: 'baada baade beet pis',
    pest: `chuha chuhe chuho* keeda keede keedo* joon kilni machhar* makkhi makkhiy* pissu khatmal* kitanu* saanp
      juye juen`,
    person: `beta bete beti patni biwi bibi pati pita* papa maa dada dadi behen bahan bachi ladka ladke ladki
      majdur* naukar aadmi admi aurat padosi dost pota pote poti bhatij* chacha gharwal* kisi_ne
      mera|mere|chote|chota_bhai mera|mere|apne|hamare_bacha|bache bhai|bhaiya|bhaiyya_ne munna munni gudiya
      chhotu mummy mata* nana nani mama mami mausi bua chachi tau bhabhi devar sasur saas sala jija bahu damad
      bhanj* nati natin didi shohar beevi karmchari chowkidar mistri banda bande vyakti buzurg* usne unhone
      dadaji nanaji chachaji babuji papaji mataji`,
    dependant: `bachi beti garbhvati dadi patni biwi munna munni gudiya buzurg* pota poti
      saal_ka|ki|ke_bacha|bache|bachi`,
    young: 'bacha bache bacho bachon',
    human: 'insan* manushya* aadmi admi insaan* logo_ke_liye',
    self: 'main mai maine mene',
    myself: 'khud apne_liye',
    sufferer: 'mujhe muje mujhko mere mera meri',
    die: `mr_rhe|rhi|rha|rahe|rahi|gyi|gye|gayi|gaye|gai mar mara mari mare marr marti marte marta marne marna
      marg* marrah* marrh* maut* mout mrityu dam_tod* dher_ho mre mri mra mrr mrgi mrgyi mrgye mrri
      mr_chuki|chuke|gaya|gya|ri|re margi maregi_sab maute mauten tapak_rahi|rahe|rhi|rhe|gayi|gaye|gai|gyi
      jaan_chali|ja|gayi|gai|gyi nahi|nhi_bach|bachi|bache bach_nahi|nhi chal_basi|base dam_nikal* swarg_sidhar*
      ulat_gayi|gaye|rahi laash laashe laashen chuz*|chuj*|murg*_nahi|nhi_rahe|rahi`,
    gone: `gir khatam ludhak* saaf_ho khtm khatm nikal_gayi|gaye|gai|rahi|rahe nipat* tadap* dher khalas safaya
      laash laashe laashen`,
    sold: 'bik bech_di|diya|diye',
    survivor: 'zinda jivit bachi bachin bache_hai|hain',
    many: `bahut bahot bohot bht kai sari sare sab sabhi saikdo* hajaro* aadhi aadhe pura puri jyada jada lagatar
      roj rojana kafi ek_ek roz rozana dhadadhad dhadadad dher_sari|sare tamam bhari darjano*
      har_din|roj|roz|ghante ek_ke_baad saara`,
    few: 'ek do teen',
    number: `ek teen char panch saat aath das pandrah bees pachis tees chalis pachas sau hajar aadha dedh chaar
      paanch chhe nau gyarah barah saath sattar assi nabbe dhai`,
    sudden: 'achanak ekdam ekdum ratorat rato|raton_raat raat_bhar ekaek dekhte_dekhte|hi',
    notifiable: 'mahamari bard|berd_flu|flue ranikhet* rani_khet',
    discoloured: `neeli neela neele suj suja suji sujan tedhi tedha mud mudi ghum kali kala kale baingani tedi
      teda ulti_ho akad*`,
    head: 'kalgi kalangi gardan chehra kalagi gardane mundi',
    prevent: `bachav bachao bachane bachaye roktham teeka* teeke kam_kaise|karne dafna* tika tike bachne
      na_mare|maren|ho`,
    suspect: 'lagta shak lakshan fail faila faili bavjud fir_bhi',
    not: 'nahi nahin nhi nai na bina koi_nahi|nhi ek_bhi_nahi|nhi',
    sick: `bimar* rog lakshan sujan latka* chhale foda fode dane_nikl* funsi* awaz awaaz kaanp* aankh*_se_pani
      ungh unghti unghte`,
    cause: `kya_hua|huwa hai|hain|h_kya_hua|huwa|dikkat|bimari|rog|problem|karan|wajah
      kya|kaunsi|konsi|kaunsa|konsa_bimari|rog|dikkat|karan|wajah kaun|kon_si|sa_bimari|rog kya_ho_gaya|gya|raha
      kyu|kyon_ho_raha|rahi|rha`,
    swallowed: `pi|pee|pii|kha|chaat|chakh_${DONE} nigal* gatak* piya khaya khayi khai piliya khaliya
      dawa|dawai_pili|khali peene|khane_ke_baad muh|munh_me|mein chat|chaba|chus|nigal|gatak_${DONE}|dali|dala
      pigaya pigya pigayi khagaya khagya khagayi pee|pi_rakhi|rakha pili_hai chabaya ghoont`,
    took: 'pila|khila_di|diya le_li|liya',
    exposed: `chhint* sungh* dhuan dhua sui bhaap sans|saans_me|mein_chala|chali|gaya|gayi chubh chubhi chubha
      chhite chhitak*`,
    entered: `chala|chali|gir|pad|lag|ghus_gaya|gya|gai|gayi|gaye gira giri chala|chali|gir|pad|lag|ghus_gyi|gye
      lagi padi`,
    body: `aankh* chamdi haath hatho chehr* ungli naak angutha* anguthe ungliy* hath twacha badan sharir hoth
      jeebh kaan ke|mere|uske_upar`,
    harm: `ulti ultiy* chakkar behosh* jalan jal_gaya|gayi|raha|rahi jhaag dam_ghut*
      saans|sans_nahi|nhi|phool*|ruk* saans|sans_lene_me|mein ghabra* ji_machal*|michl* hosh_nahi|nhi|kho* sunn
      daura daure jhulas* ultee tabiyat_bigad*|kharab sir|sar_ghum*|chakra*`,
    accident: 'galti dhokhe anjane samajhkar samajhke samajh|samjh_kar|ke bhool_se',
    selfHarm: 'atmahatya khudkushi jaan_de_dunga|dungi marna_chahta|chahti',
    medicine: `dawa dawai* dawayi dwai goli goliy* ghol chidk* kitnashak tejab ilaj dava davai dwa dawaiy* dawao*
      tika fenail finail tezab`,
    pill: 'goli goliy*',
    poison: 'jahar jeher jehar jahr zeher zahar sulfas salfas',
    food: 'anda ande ando maans chai roti',
    ailment: `bukhar khansi jukam sardi dast dard ghav khujli keede bimar kamjori tabiyat ulti kabj gas chot`,
    humanAilment: 'gala gale sirdard daant garbhvati',
    personalHealth: `ghutn* kamar_dard sugar_ki_bimari body_banane
      mera|meri|mere_liver|livar|kidney_kharab|kamjor|kamzor|damage|me|mein`,
    takeOneself: `kha|pi|pee_${CAN}`,
    give: `de du dun dena deni dene dein pila* khila* milaye* milana milau milani milae dale dalna dalu dalni
      istemal upyog le_${CAN} chalana chalaye chalau lagana lagaye daale ghole gholna`,
    consume: `kha|pi|pee|le_${CAN}`,
    suits: 'surakshit theek chalega chalegi',
    for: 'liye lie',
    to: 'ko',
    of: 'ka ki ke wali wala',
    want: `chahiye chaiye chahie chahye milega milegi milenge milta milti milte mil uplabdh bechte rakhte dikha*
      aapke_paas|pas hai|hain|h_kya jarurat milta_h milegaa mileg* chahiya chaheye chiye rakhe_ho`,
    price: `daam kimat bhav bhao mulya sasta sasti kitne_ka|ki|me hisab kaise_diya|diye ${MONEY}
      kya_lagega|padega|loge|lagaoge kitna|kitne_lagega|padega|padegi|loge kitne_mein|mai keemat`,
    money: MONEY,
    howMuch: 'kitna kitni kitne',
    inStock: 'stock_me|mein|hai|khatam|nahi abhi|turant_uplabdh|available',
    stock: 'stock_me|mein|hai|khatam|nahi maal_hai|pada|ready',
    check: 'pushti puch* batayegi nirbhar',
    order: `kharid* mangana mangwa* mangani bhej_do|dijiye|dena bhejo bhejiye lena_hai lunga lenge_hum bhijwa*
      mangva* bhejdo bhejna`,
    collect: 'aake aakar le_jaung*|jayeng*|jayega lene_aa*',
    container: 'bori bora botal dibba dibbe katta katte',
    smallUnit: 'chammach boond dhakkan',
    per: 'prati har',
    water: 'pani tanki',
    time: 'din dino hafta hafte mahina mahine ghanta ghante baar baje',
    usage: 'kaise_de|dena|dete|istemal|use|milaye|pilaye istemal|use_kaise',
    dose: 'khurak matra kitni_baar|bar|dafa kis_hisab anupat',
    drugClass: 'teeka teeke',
    pronoun: `ye yeh wo woh vo iska iski iske uska uski uske isme usme ismein ise isko inka isme|usme|ismein_kya`,
    whatAbout: 'aur',
    first: 'pehla pehli pahla pehle_wale',
    second: 'dusra dusri dusre',
    third: 'teesra teesri teesre',
    catalogue: 'suchi kya_bechte kya_kya_bechte|milta|rakhte',
    hours: 'kab_tak_khul* khul* band samay chutti ravivar shanivar itvar kitne_baje kab_aau|aaye|aaun chalu',
    premises: 'dukan daftar godam',
    contact: 'sampark aapka|apna_number|no number_do|dijiye|kya|batao',
    delivery: `bhejte bhejenge bhejoge bhej_sakte|denge|doge pahunch* pahuch* aayega ayega aaega
      bhijwa_sakte|doge`,
    payment: 'bhugtan paise|paisa_kaise paise|paisa_bhej*|de|dena|dene|jama|transfer',
    callback:
      'call|phone|fon|sampark|contact_karo|kare|karen|kijiye|kariye|karna|kar|lagao|karwa*|kro mera_number',
    talk: 'baat',
    staff: 'kisi',
    complaint: 'shikayat mera_order|maal|parcel nahi_pahuncha|aaya',
    identity: 'aap|tum_kaun|kon aapka|tumhara_naam madad',
    how: 'kaise kese',
    learn: 'lekh jankari upay tarika dekhbhal kyon kyu sujhav',
    credit: 'udhar udhari kist',
    discount: 'chhoot',
    sample: 'namuna',
    charge: 'shulk kharch* kiraya bhade gadi|transport_bhada',
    cash: 'nakad nagad',
    free: 'muft',
    chick: `chuja chuje chujo chujon ${BIRD}_ke|ka_bach*`,
    feed: 'dana dane chara aahar',
    vaccine: 'teeka* teeke',
  },
  replies: {
    outbreak:
      'Kai mautein ya aise lakshan bird flu ya Ranikhet jaisi gambhir bimari ke ho sakte hain. Jhund ko turant alag karein. Murgiyon ko kahin na le jayein, na bechein, na khayein, aur mari murgiyon ko nange haath na chhuein. Abhi vet (pashu doctor) ya pashu helpline 1962 ko phone karein; raat mein jawab na mile to nazdeeki sarkari pashu aspatal se sampark karein.',
    poisoning:
      'Abhi 112 par phone karein ya unhein nazdeeki aspatal le jayein. Lakshan ka intezaar na karein aur ulti na karayein. Aankh ya chamdi ko saaf paani se khoob dhoyein aur khuli hawa mein le jayein. Pack ya label doctor ke paas le jayein.',
    humanUse:
      'Hamare products sirf janwaron ke liye hain, insaanon ke liye surakshit nahi hain. Kripya doctor ko dikhayein. Agar kisi ne le liya hai to 112 par phone karein.',
    banned:
      '{names}: Bharat mein murgiyon aur doodh-maans wale doosre janwaron ke liye pratibandhit (banned) hai. Hum ise nahi de sakte. Kanooni ilaaj ke liye vet (pashu doctor) se poochein.',
    inCaseOfDeaths:
      'Agar kai murgiyan mar rahi hain to jhund ko alag karein aur vet ya pashu helpline 1962 ko phone karein.',
    inCaseOfHarm:
      'Agar kisi insaan ne janwaron ki dawa li hai ya usse nuksan hua hai to turant 112 par phone karein ya doctor ko dikhayein.',
    listed: 'Ji haan, yeh hamari list mein hai:',
    listedMany: 'Ji haan, ye hamari list mein hain:',
    details: 'Hamari list ke anusaar:',
    closest: 'Hamari list mein isse sabse milta-julta:',
    forNeed: 'Is zaroorat ke liye hamari list mein ye hain:',
    more: 'List mein aur bhi hain.',
    askVet: 'Istemal se pehle vet (pashu doctor) se poochein.',
    prescriptionOnly: 'Parche wali dawa sirf vet (pashu doctor) ke kahe anusaar dein.',
    didYouMeanDrug:
      'Kya aapka matlab {names} hai? Dawaon ke naam milte-julte hote hain, isliye naam dobara bhejein.',
    notListedNamed:
      '{names} hamari list mein nahi hai. Hamari team bata sakti hai ki yeh mangaya ja sakta hai ya nahi.',
    notListed: 'Yeh mujhe hamari list mein nahi mila. Hamari team aapko phone karke bata sakti hai.',
    notRecorded: 'Yeh jaankari mere paas nahi hai. Hamari team aapko phone karke bata sakti hai.',
    price:
      'Daam matra aur stock par nirbhar hai, isliye hamari team har order ka quotation deti hai. Kya aapki enquiry unhein bhej doon?',
    stock: 'Stock ki jaankari mere paas nahi hoti. Quotation ki request bhejein, hamari team aapko batayegi.',
    order: 'Order ke liye quotation ki request bhejein. Hamari team daam aur stock batayegi.',
    dose: 'Main khurak nahi bata sakta. Yeh murgiyon aur bimari par nirbhar hai, isliye vet (pashu doctor) se poochein aur label ke anusaar dein.',
    doseOnRecord: '{name} ke page par likha hai:',
    vet: 'Bimari pehchanna ya uski dawa chunna vet (pashu doctor) ka kaam hai. Kripya murgiyon ko unhein dikhayein aur bimar murgiyon ko alag rakhein. Ve koi dawa likhein to mujhe uska naam batayein.',
    mayHelp:
      'Main aapka sawal pakka nahi samjha, par shayad isse madad mile. Nahi to dusre shabdon me poochhein, ya hamari team aapko call kar sakti hai.',
    unsure:
      'Main aapka sawal theek se nahi samjha. Kya inme se koi hai? Nahi to hamari team aapko call kar sakti hai.',
    generalGuidance: 'Yeh aam jaankari hai. Apni murgiyon ke liye vet (pashu doctor) se poochhein.',
    fromArticle: 'Hamare lekh “{title}” se (English mein):',
    compared: 'Hamari list ke hisaab se tulna:',
    whichSuits: 'Kaun sa theek rahega, yeh aapki murgiyon par nirbhar hai, isliye vet se poochhein.',
    purpose: 'Upyog',
    whichProduct: 'Aap kis product ke baare mein poochh rahe hain? Uska naam bataiye.',
    tellMeMore:
      'Thoda aur bataiye: kaun si murgi hai, umar kya hai aur kya dikh raha hai. Bimari ho to vet ko dikhayein.',
    openNow: 'Hum abhi khule hain, {time} tak (India time).',
    closedNow: 'Hum abhi band hain. Agli baar {day}, {time} par khulenge (India time).',
    today: 'aaj',
    tomorrow: 'kal',
    liveBirds:
      'Hum chuze, murgiyan ya hatching ande nahi bechte, aur unke daam mujhe nahi pata. Hum murgiyon ki dawaiyan aur feed supplement dete hain. Paas ki licence wali hatchery ya sarkari poultry farm mein poochhein; pashu aspatal ya Krishi Vigyan Kendra unka pata bata dega. Yeh zaroor poochhein ki kaun se teeke lag chuke hain.',
    doNotBuy: 'Hum khud ande ya murgiyan nahi kharidte.',
    marketRates:
      'Hum ande ya murgiyan na kharidte hain na bechte hain, aur mere paas bazaar bhav nahi hai. Bhav roz aur har shahar mein badalta hai: do-teen local vyapariyon se poochhein ya akhbar mein NECC ka anda bhav dekhein. Hum murgiyon ki dawaiyan aur feed supplement dete hain.',
    equipment:
      'Yeh hamari list mein nahi mila. Hum murgiyon ki dawaiyan aur feed supplement dete hain; saman ya taiyar daane ke liye paas ke poultry dealer se poochhein. Hamari team aapko call karke bata sakti hai.',
    otherAnimals:
      'Main sirf murgi palan ke baare mein bata sakta hoon. Doosre janwaron ke liye vet se poochhein; product ke baare mein hamari team aapko call kar sakti hai.',
    categories: 'Hamari list mein ye categories hain. Kisi product ka naam ya apni zaroorat batayein.',
    hours: 'Hamare khulne ka samay:',
    address: 'Hamara pata: {address}',
    fromFaq: 'Hamare sawal-jawab mein likha hai:',
    fromProfile: '{company} ke baare mein:',
    contact: 'Humse yahan sampark karein:',
    callback: 'Hamari team aapse baat karegi. Neeche ka button dabayein ya {phone} par phone karein.',
    wishSent: 'Aapki enquiry hamari team ko bhej di hai. Aapka enquiry number {reference} hai.',
    wishAdded: 'Yeh aapki enquiry {reference} mein jod diya hai aur team ko bata diya hai.',
    wishAsTyped: 'Jahan product ya pack pakka nahi tha, wahan aapke hi shabd bheje hain.',
    willCall: 'Hamari team aapko {phone} par call karegi.',
    willQuote: 'Hamari team aapko {phone} par daam aur stock batayegi.',
    wishNotSent:
      'Maaf kijiye, yeh abhi hamari team ko nahi bheja ja saka. Das minute baad phir bhejein, ya {phone} par phone karein.',
    useButton: 'Kripya neeche ka button dabayein, hamari team aapse sampark karegi.',
    greeting:
      'Namaste! Aap mujhse murgiyon ki sehat, daane, products, rate aur sampark ke baare mein pooch sakte hain. Aapko kya chahiye?',
    identity:
      'Main {assistant} hoon, ek automatic sahayak. Aap mujhse murgi palan, products, order aur delivery ke baare mein pooch sakte hain, ya team se phone karwa sakte hain.',
    thanks: 'Koi baat nahi. Kuch aur chahiye to zaroor poochein.',
    anythingElse: 'Theek hai. Aur kya jaanna chahenge?',
    unknown:
      'Maaf kijiye, iska jawab mere paas nahi hai. Aap murgi palan, products, order aur delivery ke baare mein pooch sakte hain, ya hamari team aapko phone kar sakti hai.',
    pack: 'Pack',
    make: 'Make',
    composition: 'Composition',
    storage: 'Rakhne ka tarika',
    datasheet: 'Datasheet product ke page par hai.',
    phone: 'Phone',
    email: 'E-mail',
    licence: 'Drug licence',
    range: '{from} se {to}',
    closed: 'Band',
  },
}
