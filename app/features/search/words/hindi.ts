import type { Language } from './needs'

const EGG = 'अंडा|अंडे|अंडों|अण्डा|अण्डे|अण्डों'
const EGG_LATIN = 'anda|ande|andey|ando|andon'

/** A model wrote this list, and a native speaker has yet to check it. */
export const HINDI: Language = {
  needs: {
    dewormer: `कीड़ा|कीड़े|कीड़ों|कीड़ो|कीड़ें|कृमि*|केंचु*, पेट कीड़*, keeda|keede|keedo|keedon|keedey|keera|keere|kida|kide|kido|kidon|krimi*|kenchu*`,
    'lice and mites':
      'जूं|जुएं|जुओं|जुआं|किलनी|चिचड़*|पिस्सू|खुजली, joon|juen|juye|juein|juon|kilni|chichad*|chichdi|pissu|khujli',
    'fly control': 'मक्खी|मक्खि*, makkhi|makkhiy*|makhi',
    'rat control': 'चूहा|चूहे|चूहों, chuha|chuhe|chuho|chuhon',
    'heat stress': `गर्मी|गरमी|गर्मियों|लू|हांफ*, garmi|garmee|garmiyon|garmiyo|haanf*|hanf*|haanph*, loo lag*,
      loo bach*, loo se, dhoop, धूप`,
    electrolytes: 'पानी कमी, pani|paani kami',
    stress: 'तनाव, tanav|tanaav',
    'egg shell': `छिलक*, ${EGG} छिलक*|टूट*|पतल*|नरम|कमजोर, पतल*|नरम|कच्च*|कमजोर ${EGG}|छिलक*,
      chilka|chilke|chhilka|chhilke, ${EGG_LATIN} chilk*|toot*|patl*|naram|kamjor, patl*|naram|kacch*|kamjor ${EGG_LATIN}|chilk*`,
    'egg production': `${EGG} कम|बढ़*|उत्पादन|नहीं|घट*|ज्यादा, कम|ज्यादा ${EGG},
      ${EGG_LATIN} kam|badh*|barh*|utpadan|nahi|ghat*|jyada, kam|jyada ${EGG_LATIN}`,
    growth: `वजन|बढ़वार|ग्रोथ, वजन बढ़*|कम, मोटा कर*, vajan|wazan|badhwar, vajan badh*|barh*|kam, mota kar*,
      मोटा|मोटी|मोटे हो*, mota|moti|mote ho*`,
    'young chicks': 'नए|नये|छोटे चूज*, naye|chote|chhote chuz*|chuj*',
    appetite: 'भूख, भूख बढ़*|कम, दाना नहीं|कम खा*, bhook|bhookh, bhook badh*|kam, dana nahi|kam kha*',
    weakness: 'कमजोर*|ताकत|सुस्त*, kamjor*|takat|taqat|sust|susti',
    'leg weakness': `लंगड़*|हड्डी|हड्डि*|लकवा, पैर*|टांग* कमजोर*, langda*|langdi|haddi*|lakwa, pair|pairo|pairon|tang* kamjor*`,
    feathers: 'पंख*, पंख* झड़*|गिर*|नोच*, pankh|pankho|pankhon, pankh* jhad*|gir*|noch*',
    immunity: 'प्रतिरोधक|इम्यूनिटी, रोग प्रतिरोधक, pratirodhak, rog pratirodhak',
    'liver tonic': 'जिगर|यकृत|कलेज*|लिवर, jigar|yakrit|kaleja|kaleji',
    kidney: 'गुर्द*|गठिया, gurda|gurde|gathiya, किडनी',
    'gut health': 'पाचन|हाजमा|हाजमे|अपच, pachan|hajma|hajme|apach',
    'toxin binder': 'फफूंद*|फफूद*|फंगस, fafund*|fafud*',
    disinfectant: `कीटाणु*|जीवाणुनाशक|रोगाणु*|सफाई|छिड़काव, kitanu*|rogaanu*|safai|chidkav|chidkao, शेड|फार्म धो*|साफ,
      सैनिटाइज*, shed|farm dhone|dhona|dhulai|saf|saaf`,
    'water sanitiser': 'पानी साफ|सफाई|शुद्ध*, pani saf|safai|shuddh*',
    'litter odour': 'बदबू|दुर्गंध, badbu|durgandh, अमोनिया',
    minerals: 'खनिज, खनिज मिश्रण, khanij, khanij mishran',
    vaccine: 'टीका|टीके, teeka|teeke',
    coccidiosis:
      'खून* दस्त|बीट|पेचिश, बीट|दस्त खून, लाल बीट, khoon* dast|beet|pechish|tatti, beet|dast khoon, lal beet',
    respiratory: 'खांस*|जुकाम|सर्दी|छींक*|सांस|घरघर*, khansi|khaansi|jukam|jukham|sardi|cheenk*|saans',
    diarrhoea: 'दस्त|पेचिश, पतली|सफेद|हरी बीट, dast|pechish, patli|safed|hari beet|tatti',
    fever: 'बुखार, bukhar',
    wounds: 'घाव|जख्म, ghav|ghao|jakhm',
  },
  filler: `का की के को में से पर और या है हैं हो था क्या कोई कुछ लिए लिये वाला वाली वाले मुझे हमें मेरी मेरे मेरा आप आपके पास बहुत रहा रही रहे
    दवा दवाई दवाइयां दवाएं इलाज चाहिए चाहिये मिलेगा मिलेगी रेट दाम कीमत भाव मुर्गी मुर्गियों मुर्गियां मुर्गा मुर्गे चूजे चूजों चूजा पेट मारने करने
    भगाने नाशक दे देती देने आ गया गई गए लिये
    ka ki ke ko me mein mai se par aur ya hai hain ho tha kya koi kuch liye wala wali wale mujhe hame meri mere mera aap
    aapke paas bahut raha rahi rahe dawa dawai dava davai dawaiyan ilaj chahiye chaiye milega milegi daam kimat bhav murgi
    murgiyon murgiyo murgiyan murga murge chuje chujo chuja pet marne karne bhagane nashak de deti dene aa gaya gayi gaye`,
  everyday: `दिख दिखे दिखा आज कल अभी कब कहां कैसे कौन कितना कितनी कितने क्यों नहीं हां जी नमस्ते धन्यवाद भाई साहब समय दुकान पता पैसा पैसे माल
    दिन रात सुबह शाम लोग बात काम नाम घर गांव शहर पानी दाना खाना देना लेना करना करें करो बताओ बताइए भेजो सकते सकता अचानक
    सारी मर बच्चा बच्चे मौसम बारिश कम ज्यादा अच्छा ठीक लेकिन अगर फिर सब यह वह किलो लीटर कंपनी ऑर्डर डिलीवरी कॉल फोन नंबर
    डॉक्टर लेबर मालिक कपड़ा aaj kal abhi kab kahan kaise kaun kitna kitni kitne kyon nahi nahin haan ji namaste
    dhanyavad bhai sahab samay dukan pata paisa paise maal din raat subah sham log baat kaam naam ghar gaon
    shahar pani dana khana dena lena karna kare karo batao bataiye bhejo sakte sakta achanak sari mar bacha bache
    mausam barish kam jyada acha theek lekin agar phir sab पैकिंग पैक पैकेट साइज स्टॉक पेमेंट
    कच्चा कच्ची कच्चे करतीं काला काली काले खाल खिलाना खिलाने खोल खोलना खोलने खोली खोलें खोलो गाँठ गांठ घंटा
    घंटे घंटों चल चला चली चले चलें चाकू चुका चुकी चुके चूक छप्पर छल्ले छाले छीलन जाँच जाँचा जाँचे जांच जिनके
    झोंका डक ढक ढका ढकी ढके तैरने तैराने थामें देख नसें नसों निकल निकलना निकला निकली निकले निकाल निकाले नुकीले
    फर्क फर्श फ़र्क फ़र्श फ़ालतू फालतू फिश फुलाती फूस फैलता फैलती फैलते फैलाता फैलाती फैलाते बातें बातों बिक
    बिके बीच बुक बूटियाँ बेच बेचा बेचे बेचो बेटियाँ बैच बैठने मांस वालों
    कील कुल खुले चील बच बचे मस्से
    निशान बैठें लिंक लंच खुलने बटन बेटन ट्रेन बताईं बताऊं लाशों लाशें जलाने जलन देखे धोखे दुखे वालियों झुलस चलने चलाने चलाऊं घूंट बेटों
    झांका मनुष्य छालों खिलाऊं खोलूं फूलता फूलत कॉलोनी नरसिंह प्रोडक्ट ghanta waliyan jinke`,
}
