/**
 * What farmers ask for. `finds` holds the catalogue's likely words for it, best first. An illness (`needsVet`)
 * names no antibiotic: it finds one only where staff's own text mentions the illness.
 */
export const NEEDS = {
  dewormer: {
    needsVet: false,
    finds: `dewormer, anthelmintic, deworming, wormer, roundworm, tapeworm, worm, albendazole, fenbendazole,
      levamisole, piperazine, mebendazole, flubendazole, niclosamide`,
  },
  'lice and mites': {
    needsVet: false,
    finds:
      'lice, mite, tick, ectoparasite, ectoparasiticide, external parasite, cypermethrin, deltamethrin, amitraz',
  },
  'fly control': { needsVet: false, finds: 'fly, flies, larvicide, maggot, cyromazine' },
  'rat control': { needsVet: false, finds: 'rodenticide, rodent, rat, bromadiolone' },
  'heat stress': {
    needsVet: false,
    finds: 'heat stress, electrolyte, summer, hot weather, vitamin c, betaine',
  },
  electrolytes: { needsVet: false, finds: 'electrolyte, rehydration, dehydration, ors' },
  stress: { needsVet: false, finds: 'stress, antistress, electrolyte' },
  'egg shell': {
    needsVet: false,
    finds: 'eggshell, shell, calcium supplement, liquid calcium, dicalcium, vitamin d3',
  },
  'egg production': { needsVet: false, finds: 'egg production, laying, egg, layer premix' },
  fertility: { needsVet: false, finds: 'fertility, hatchability, vitamin e, selenium' },
  growth: { needsVet: false, finds: 'growth, weight gain, weight, fcr, feed conversion, amino acid' },
  'young chicks': { needsVet: false, finds: 'chick, first week, brooding, starter' },
  appetite: { needsVet: false, finds: 'appetite, feed intake, liver tonic, b complex' },
  weakness: { needsVet: false, finds: 'weakness, multivitamin, b complex, tonic, electrolyte' },
  'leg weakness': { needsVet: false, finds: 'leg, bone, rickets, lameness, vitamin d3, calcium phosphorus' },
  feathers: { needsVet: false, finds: 'feather, feathering, pecking, methionine, biotin' },
  immunity: { needsVet: false, finds: 'immunity, immune, immunomodulator, vitamin e, selenium' },
  'liver tonic': {
    needsVet: false,
    finds: 'liver tonic, liver, hepatic, hepatoprotective, silymarin, tricholine',
  },
  kidney: { needsVet: false, finds: 'kidney, renal, gout, diuretic' },
  'gut health': {
    needsVet: false,
    finds: 'probiotic, gut, digestion, digestive, prebiotic, lactobacillus, bacillus',
  },
  'toxin binder': {
    needsVet: false,
    finds: 'toxin binder, mycotoxin, aflatoxin, mould, mold, antifungal, aluminosilicate, bentonite',
  },
  disinfectant: {
    needsVet: false,
    finds: 'disinfectant, disinfection, sanitiser, sanitizer, biosecurity, glutaraldehyde, benzalkonium',
  },
  'water sanitiser': {
    needsVet: false,
    finds: 'water sanitiser, water sanitizer, water sanitation, water treatment, chlorine, water acidifier',
  },
  acidifier: { needsVet: false, finds: 'acidifier, organic acid' },
  'litter odour': { needsVet: false, finds: 'ammonia, odour, odor, litter, yucca' },
  vitamins: { needsVet: false, finds: 'multivitamin, vitamin' },
  'b complex': { needsVet: false, finds: 'b complex, bcomplex, thiamine riboflavin, b1 b2' },
  minerals: { needsVet: false, finds: 'mineral mixture, trace mineral, mineral' },
  'amino acids': { needsVet: false, finds: 'amino acid, methionine, lysine, threonine' },
  enzymes: { needsVet: false, finds: 'enzyme, multienzyme, phytase, xylanase, protease' },
  antibiotics: { needsVet: true, finds: 'antibiotic, antibacterial, antimicrobial' },
  vaccine: { needsVet: true, finds: 'vaccine' },
  coccidiosis: {
    needsVet: true,
    finds: 'coccidiosis, anticoccidial, coccidiostat, amprolium, toltrazuril, diclazuril',
  },
  respiratory: {
    needsVet: true,
    finds: 'respiratory, crd, mycoplasma, cough, expectorant, mucolytic, breathing',
  },
  diarrhoea: {
    needsVet: true,
    finds: 'diarrhoea, diarrhea, antidiarrhoeal, loose dropping, wet dropping, enteritis, electrolyte',
  },
  fever: { needsVet: true, finds: 'fever, antipyretic' },
  wounds: { needsVet: true, finds: 'wound, antiseptic' },
} satisfies Record<string, { needsVet: boolean; finds: string }>

export type Need = keyof typeof NEEDS

/**
 * A language's ways to ask. Commas part phrases, "|" parts choices for one word, and "*" allows any ending.
 * Filler words may stand between the words of a phrase.
 */
export type Language = {
  needs: Partial<Record<Need, string>>
  /** Words that say nothing about which product is wanted. */
  filler: string
  /** Other common words, which are never taken for a misspelling or a brand. */
  everyday: string
}

const OTHER_SENSES =
  /(mou?ld|fungal|bacterial|microbial) growth|pecking (wound|injur)|starter( and \w+)? feed|calcium (d[ -])?(propionate|formate|pantothenate)/g

/** Takes out of a folded text the phrases that hold a need's word in another sense, such as "mould growth". */
export function withoutOtherSenses(text: string): string {
  return text.replace(OTHER_SENSES, '')
}
