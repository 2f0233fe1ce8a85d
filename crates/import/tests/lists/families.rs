//! Contact lists as parents type them.

use legegrupper_import::{Cause, Doubt};

use crate::{check, children, corrected, review};

/// "name <contact>|name <contact>".
fn families(text: &str) -> String {
    let review = corrected(text, |corrections| corrections.contacts = true);
    assert_eq!(review.questions, [], "{text}");
    let shown = review
        .children
        .into_iter()
        .map(|child| format!("{} <{}>", child.name, child.contact.unwrap_or_default()));
    shown.collect::<Vec<_>>().join("|")
}

#[test]
fn parents_after_the_name_are_contacts() {
    check(
        families,
        &[
            (
                "Anton: Birgitte 20000061\nHugo: Mikkel 20000064 (far), Anne 20000065 (mor)\nSaxe + Sigurd: Marie 20000067",
                "Anton <Birgitte 20000061>|Hugo <Mikkel 20000064 (far), Anne 20000065 (mor)>|Saxe <Marie 20000067>|Sigurd <Marie 20000067>",
            ),
            (
                "1. Alma, Trine 20000051\n2. Esther, Lotte 20000052\n3. Felix, Dorte 20000056",
                "Alma <Trine 20000051>|Esther <Lotte 20000052>|Felix <Dorte 20000056>",
            ),
            (
                "1. Holm, Ida 20000001\n2. Jensen, Bo 20000002",
                "Ida Holm <20000001>|Bo Jensen <20000002>",
            ),
            (
                "Emma mor Susanne 20000091\nNoah Falk Mor: Jette 20000094\nOtto v/ Lise 20000102",
                "Emma <mor Susanne 20000091>|Noah Falk <Mor: Jette 20000094>|Otto <v/ Lise 20000102>",
            ),
            (
                "Emma Lind  Susanne Lind  20000091\nOscar Bay  Martin Bay  20000092\nNoah Falk  Jesper Ry  20000094",
                "Emma Lind <Susanne Lind, 20000091>|Oscar Bay <Martin Bay, 20000092>|Noah Falk <Jesper Ry, 20000094>",
            ),
            (
                "Clara - bor hos mor Nanna (20000019) og far Jeppe i ulige uger (20000020)\nVillum - bor hos far\nBjørk 20000144 (mor)\nTilde ?\n/Mette",
                "Clara <mor Nanna, 20000019, far Jeppe, 20000020>|Villum <>|Bjørk <20000144 (mor)>|Tilde <>",
            ),
            (
                "Navn, forældre, telefon\nOlivia, Maja, 20000081, 20000082\nLauge, Nina, 20000083\nValdemar, Tina (mor), 20000085, Claus (far)",
                "Olivia <Maja, 20000081, 20000082>|Lauge <Nina, 20000083>|Valdemar <Tina (mor), 20000085, Claus (far)>",
            ),
            (
                "Ida - 20000001, Bo - 20000002, Alma - 20000003",
                "Ida <20000001>|Bo <20000002>|Alma <20000003>",
            ),
            (
                "Ida - mor Lene, far Per\nBo: Pia, Ole\nEa (mor er My)",
                "Ida <mor Lene, far Per>|Bo <Pia, Ole>|Ea <>",
            ),
            (
                "Ida, 7 år, mor Lene 20000001\nBo, 6 år, far Per 20000002\nEa, 7 år",
                "Ida <mor Lene 20000001>|Bo <far Per 20000002>|Ea <>",
            ),
        ],
    );
}

#[test]
fn parents_below_the_name_are_contacts() {
    check(
        families,
        &[
            (
                "Asta Bruun\nMor: Katrine, 20000031\n\nHolger Friis\nMor: Julie\nBirkevej 3, 4000 Roskilde\nFar: Thomas\nAlgade 41, 2. th., 4000 Roskilde",
                "Asta Bruun <Mor: Katrine, 20000031>|Holger Friis <Mor: Julie, Birkevej 3, 4000 Roskilde, Far: Thomas, Algade 41, 2. th., 4000 Roskilde>",
            ),
            (
                "Liv Ask\nHos mor: Gitte, tlf. 20000151\nHos far: Ib, tlf. 20000152\nMarius Dam\nForældre: Hanne og Jan, tlf. 20000153",
                "Liv Ask <Hos mor: Gitte, tlf. 20000151, Hos far: Ib, tlf. 20000152>|Marius Dam <Forældre: Hanne og Jan, tlf. 20000153>",
            ),
            (
                "- Albert\n  - Mor Stine 20000071\n- Merle\n  - Far Brian 20000072",
                "Albert <Mor Stine 20000071>|Merle <Far Brian 20000072>",
            ),
            (
                "Alma Riis\nTrine og Jens\n20000101\n\nOtto Hald\nLise Hald 20000102\n\nIda Lyng\nMona Lyng 20000104",
                "Alma Riis <Trine, Jens, 20000101>|Otto Hald <Lise Hald 20000102>|Ida Lyng <Mona Lyng 20000104>",
            ),
            (
                "Ida - Lene 20000001\nBoy - Eva 20000002\nBo - Pia 20000003",
                "Ida <Lene 20000001>|Boy <Eva 20000002>|Bo <Pia 20000003>",
            ),
            (
                "Ida\nTlf: 20000001\nAllergi: nødder\nMor: Lene\nBo\nTlf: 20000002",
                "Ida <Tlf: 20000001, Mor: Lene>|Bo <Tlf: 20000002>",
            ),
            ("Ida\nBo\nKontaktperson: Lene 20000009", "Ida <>|Bo <>"),
            (
                "Ida 20000001\nMor Levi 20000002\nBo 20000003",
                "Ida <20000001>|Mor Levi <20000002>|Bo <20000003>",
            ),
        ],
    );
}

#[test]
fn a_parent_needs_no_sign_before_its_name() {
    check(
        families,
        &[
            (
                "Ida Lene 20000001\nAnna Sofie Pia 20000002",
                "Ida <Lene 20000001>|Anna Sofie <Pia 20000002>",
            ),
            (
                "Ida Holm Lene Holm 20000001\nBo Dam Pia Ask 20000002",
                "Ida Holm <Lene Holm 20000001>|Bo Dam <Pia Ask 20000002>",
            ),
            (
                "Ida - Lene 20000001\nPer 20000002\nBo - Pia 20000003\nEa - Eva 20000004",
                "Ida <Lene 20000001, Per 20000002>|Bo <Pia 20000003>|Ea <Eva 20000004>",
            ),
            (
                "Ida Holm\nLene Holm 20000001\nPer Ask 20000002\nBo Dam\nPia Dam 20000003\nEa Ry\nEva Ry 20000004",
                "Ida Holm <Lene Holm 20000001, Per Ask 20000002>|Bo Dam <Pia Dam 20000003>|Ea Ry <Eva Ry 20000004>",
            ),
        ],
    );
}

#[test]
fn twins_on_one_line_are_two_children() {
    check(
        |text| children(&review(text)),
        &[
            ("Lene (Idas mor)\nPia (Oskar og Viggos mor)\nPer (Almas far)", "Ida|Oskar|Viggo|Alma"),
            ("Bo Dam\nAnna Sofie og Ida Marie Holm", "Bo Dam|Anna Sofie Holm|Ida Marie Holm"),
            ("Ida\nOskar og Viggo, tvillinger\nBo", "Ida|Oskar|Viggo|Bo"),
            (
                "Bo\nIda (pige) og Otto (dreng)\nAlma og Liv (piger)",
                "Bo|Ida=girl|Otto=boy|Alma=girl|Liv=girl",
            ),
        ],
    );
    let remarks: Vec<_> = review("Bo\nIda og Alma (nøddeallergi)")
        .children
        .into_iter()
        .map(|child| child.set_aside)
        .collect();
    assert_eq!(remarks, [None, None, Some("nøddeallergi".to_owned())]);
}

#[test]
fn a_list_of_parents_gives_their_children() {
    check(
        families,
        &[
            (
                "Trine (mor til Alma) 20000101\nJens (far til Alma) 20000105\nLise, Ottos mor, 20000102",
                "Alma <Trine, 20000101, Jens, 20000105>|Otto <Lise, 20000102>",
            ),
            (
                "Noahs mor Lene 20000001\nJonas mor Pia 20000002",
                "Noah <mor Lene, 20000001>|Jonas <mor Pia 20000002>",
            ),
        ],
    );
}

#[test]
fn a_typed_list_has_its_class_no_guessed_columns_and_no_contact_set_aside() {
    let review = review(
        "Legegrupper 0.B – kontaktliste\n\n1. Alma Bruun – mor Signe 20000033, far Mads 20000034\n\
        2. Freja Kjær – Lone 20000089, nøddeallergi\n3. Ida Skov – Henrik 20000076\n4. Ella Storm – Julie 20000021",
    );
    let set_aside: Vec<_> =
        review.children.iter().map(|child| child.set_aside.as_deref()).collect();
    assert_eq!(set_aside, [None, Some("nøddeallergi"), None, None]);
    assert_eq!(
        (review.title.as_deref(), review.has_contacts, review.cautions),
        (Some("0.B"), true, vec![])
    );
    assert_eq!((review.left_out[0].cause, &review.left_out[0].name), (Cause::Text, &None));
}

#[test]
fn a_label_needs_more_than_its_word() {
    check(
        |text| children(&review(text)),
        &[
            ("Ida\nBo\nDrenge\nOtto\nKarl", "Ida|Bo|Drenge|Otto|Karl"),
            ("Ida\nBo\nOversigt\nOtto\nKarl", "Ida|Bo|Oversigt|Otto|Karl"),
            ("Ida\nEa\n\nDrenge\nOtto", "Ida|Ea|Otto=boy"),
            ("Navn\nNon\nMor\nIda\nBo\nEa", "Non|Mor|Ida|Bo|Ea"),
            (
                "Ugler: Ida, Bo, Alma\nRæve: Otto, Ea, Liv\nHarer: Karl, Noah",
                "Ida|Bo|Alma|Otto|Ea|Liv|Karl|Noah",
            ),
            ("Ida: Bo, Alma, Emil\nAnna: Ea, Liv, Noah", "Ida|Bo|Alma|Emil|Anna|Ea|Liv|Noah"),
            ("Ugler: Ida, Bo og Alma\nRæve: Otto, Ea og Liv", "Ida|Bo|Alma|Otto|Ea|Liv"),
            (
                "Man, Non, Reg, Xiu, Koen, Side, Ine, Ea, Van",
                "Man|Non|Reg|Xiu|Koen|Side|Ine|Ea|Van",
            ),
            ("Piger\nIda\nDrenge\nOtto", "Ida=girl|Otto=boy"),
            ("Ida\nEa\nDRENGE\nOtto", "Ida|Ea|Otto=boy"),
            ("Ida Holm\nEa Ry\nDrenge\nOtto Hald", "Ida Holm|Ea Ry|Otto Hald=boy"),
        ],
    );
    for word in ["Drenge", "Oversigt"] {
        assert_eq!(review(&format!("Ida\nBo\n{word}\nOtto")).children[2].doubt, Some(Doubt::Word));
    }
}
