// These English names are apart from english.ts, because the back office's scripts need them and not the rest.

/** The subjects are in the order of the guide's page. Each key is also the name of a file in `guide/content`. */
export const GUIDE_SUBJECTS = {
  starting: 'Starting out',
  breeds: 'Breeds',
  housing: 'Housing',
  chicks: 'Chicks and brooding',
  feeding: 'Feed and water',
  growth: 'Growth',
  laying: 'Laying',
  hatching: 'Hatching',
  behaviour: 'Vices and stress',
  seasons: 'Heat, rain and cold',
  prevention: 'Keeping disease out',
  vaccination: 'Vaccination',
  parasites: 'Worms, lice and mites',
  signs: 'Signs of illness',
  diseases: 'Diseases',
  products: 'For buyers',
}
