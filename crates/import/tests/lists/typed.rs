use legegrupper_class::Class;
use legegrupper_import::typed_entries;
use legegrupper_messages::Locale;

use crate::check;

#[test]
fn the_field_for_a_new_name_takes_categories_and_several_names() {
    let mut class = Class::new();
    class.add_child("Liv", Some("SFO".to_owned()));
    let read = |text: &str| {
        let typed = typed_entries(&class, text, "", Locale::default()).into_iter();
        let parts = typed.map(|child| {
            [Some(child.name), child.category, child.note].map(Option::unwrap_or_default).join("/")
        });
        parts.collect::<Vec<_>>().join("|")
    };
    check(
        read,
        &[
            ("Olivia Brown, girl", "Olivia Brown/girl/"),
            ("Karla, Konrad og Lauge", "Karla//|Konrad//|Lauge//"),
            ("Ida, sfo, Bo (dreng)", "Ida/SFO/|Bo/boy/"),
            ("Emma (nøddeallergi, epipen)", "Emma//nøddeallergi, epipen"),
            ("Emma, nøddeallergi", "Emma//nøddeallergi"),
            ("Oskar & Viggo Storm", "Oskar Storm//|Viggo Storm//"),
            ("Hansen, Ida", "Ida Hansen//"),
            ("Wei En Tan", "Wei En Tan//"),
            ("ida og bo", "ida//|bo//"),
            ("Emil 2", "Emil 2//"),
            ("Ida pige", "Ida/girl/"),
            ("Ida Holm Dreng", "Ida Holm/boy/"),
            ("Ida Mann", "Ida Mann//"),
            ("Freja, G", "Freja/girl/"),
            ("Oskar, b", "Oskar/boy/"),
            ("Oskar, A", "Oskar/A/"),
            ("Holm, Ida", "Ida Holm//"),
            ("Holm, Ida, pige", "Ida Holm/girl/"),
            ("Ida, Emma", "Ida//|Emma//"),
            ("Ida og Alma (nøddeallergi)", "Ida//|Alma//nøddeallergi"),
            ("Anna Sofie og Ida Marie Holm", "Anna Sofie Holm//|Ida Marie Holm//"),
            ("Ida\nBo, dreng", "Ida//|Bo/boy/"),
            (" ", ""),
        ],
    );
}

#[test]
fn a_letter_is_a_gender_in_the_users_language() {
    for (code, letter, gender) in
        [("da", "P", "girl"), ("sv", "P", "boy"), ("nb", "G", "boy"), ("da", "G", "girl")]
    {
        let locale = Locale::from_code(code).unwrap();
        let entries = typed_entries(&Class::new(), &format!("Kim, {letter}"), "", locale);
        assert_eq!(entries[0].category.as_deref(), Some(gender), "{code} {letter}");
    }
}
