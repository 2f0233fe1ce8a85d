use crate::{check, corrected, review};

fn contacts(text: &str) -> String {
    let review = corrected(text, |corrections| corrections.contacts = true);
    let lines = review.children.into_iter().map(|child| child.contact.unwrap_or_default());
    lines.collect::<Vec<_>>().join("|")
}

#[test]
fn none_are_kept_unless_asked_for() {
    let unasked = review("Navn;Mor;Telefon\nIda;Lene;20000001");
    assert_eq!((unasked.has_contacts, &unasked.children[0].contact), (true, &None));
    assert!(!review("Navn;Født;Allergi\nIda;2019-01-02;nødder").has_contacts);
}

#[test]
fn parents_numbers_and_addresses_make_one_line() {
    check(
        contacts,
        &[
            (
                "Navn;CPR;Mor;Mobil;Adresse;Postnr;By;Note\nIda;120118-0000;Lene;20 00 00 01;Skovvej 4;8000;Aarhus;ADHD",
                "Lene, 20 00 00 01, Skovvej 4, 8000 Aarhus",
            ),
            (
                "Barn;Forælder;Tlf\nIda;Lene;20000001\nIda;Per;20000002\nBo;Pia;",
                "Lene, 20000001, Per, 20000002|Pia",
            ),
            (
                "Barn;Forælder;Tlf\nIda;Lene;20000001\n;Per;\nBo;Pia;\n;;20000003",
                "Lene, 20000001, Per|Pia, 20000003",
            ),
            (
                "Barn;Forælder;Tlf\nIda;Lene;20000001\n;Per;20000002\nBo;;",
                "Lene, 20000001, Per, 20000002|",
            ),
            ("Student,Parent first name,Parent last name\nIvy Oak,Jo,Fern", "Jo Fern"),
            (
                "Ida Holm;Lene Holm;lene@example.org\nBo Berg;Pia Berg;",
                "Lene Holm, lene@example.org|Pia Berg",
            ),
            ("Ida (Lene, Per)\nBo (nøddeallergi)\nEa tlf. 20000003", "Lene, Per||tlf. 20000003"),
            (
                "Ida Holm Skovvej 4, 8000 Aarhus C\nBo Berg Bakken 2, 8000 Aarhus C",
                "Skovvej 4, 8000 Aarhus C|Bakken 2, 8000 Aarhus C",
            ),
            ("Ida\n20000001\nBo\n\nSkolen: 70000000", "20000001|"),
            ("Namn;Vårdnadshavare;Mobil\nElsa;Eva;0701234567", "Eva, 0701234567"),
            ("Prénom;Portable\nLéa;0612031978", "0612031978"),
            ("Navn;Telefon\nIda;+45 2001011234", "+45 2001011234"),
        ],
    );
}

#[test]
fn an_identity_number_is_never_kept_even_inside_a_contact() {
    let numbers = [
        "120180-1234",
        "1201801234",
        "120180 1234",
        "120180 - 1234",
        "12 01 80 1234",
        "12.01.80-1234",
        "cpr: 999999-9999",
        "CPR-nr. 120180-1234",
        "(120180-1234)",
        "19800112-1234",
        "198001121234",
        "800112-1234",
        "12018012345",
        "120180 12345",
        "123-45-6789",
        "201801234",
    ];
    for number in numbers {
        let list = format!(
            "Navn;Forælder;Forælder CPR\nIda {number};Lene {number} 20000001;1\nBo;{number};2"
        );
        let review = corrected(&list, |corrections| corrections.contacts = true);
        let shown = serde_json::to_string(&review).unwrap();
        assert!(
            !["1234", "6789", "9999"].iter().any(|end| shown.contains(end)),
            "{number}: {shown}"
        );
        let contact = review.children[0].contact.as_deref().unwrap();
        assert!(
            contact.starts_with("Lene") && contact.ends_with("20000001"),
            "{number}: {contact}"
        );
    }
}
