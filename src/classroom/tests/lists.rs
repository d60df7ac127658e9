use crate::classroom::class::{ListFault, read_list};
use crate::classroom::wording::list_fault;
use crate::text::Language;

#[test]
fn a_list_reads_the_same_however_it_was_typed_or_saved() {
    let lists = [
        "Ana López\nBo de Wit\nZoë O'Hara",
        "\u{feff}Ana López\r\n\r\n  Bo  de\u{a0}Wit \r\nZoe\u{308} O'Hara\r\n\r\n",
        "Ana López\rBo de Wit\rZoë O'Hara\r",
        "Ana López, Bo de Wit, Zoë O'Hara",
        "1. Ana López\n2) Bo de Wit\n• Zoë O'Hara",
        "Name\nAna López\nBo de Wit\nZoë O'Hara",
        "Ana\tLópez\nBo\tde Wit\nZoë\tO'Hara",
        "\"Ana\",\"López\",,\n\"Bo\",\"de Wit\",,\n\"Zoë\",\"O'Hara\",,\n,,,",
        "1;Ana;López;2019-03-01\n2;Bo;de Wit;2019-04-01\n3;Zoë;O'Hara;zoe@school.example",
        "sep=;\nLast name;First name\nLópez;Ana\nde Wit;Bo\nO'Hara;Zoë",
        "Groep 4|||\nNr|Roepnaam|Tussenvoegsel|Achternaam\n1|Ana||López\n2|Bo|de|Wit\n3|Zoë||O'Hara",
        "Student First Name,Student Last Name\nAna,López\nBo,de Wit\nZoë,O'Hara",
        "Legal Surname,Preferred Forename,Preferred Surname,Gender\nLópez,Ana,L,F\nde Wit,Bo,W,M\nO'Hara,Zoë,O,F",
        "Nombre;Apellido 1;Apellido 2\nAna;López;\nBo;de;Wit\nZoë;O'Hara;",
        "Nombre y apellidos;Curso\nAna López;Primero\nBo de Wit;Primero\nZoë O'Hara;Primero",
        "Name,Address\nAna\tLópez,\"1 High St\r\nTown\"\nBo de Wit,\nZoë O'Hara,\"Flat 2\n\nTown\"",
        "اسم العائلة,الاسم الأول\nLópez,Ana\nde Wit,Bo\nO'Hara,Zoë",
        "Familienname;Rufname\nLópez;Ana\nde Wit;Bo\nO'Hara;Zoë",
        "Child,Surname\nAna,López\nBo,de Wit\nZoë,O'Hara",
        "Ana,,López\nBo,de,Wit\nZoë,,O'Hara",
        "Apellidos,Nombre,Curso\nLópez,Ana,Primero\nde Wit,Bo,Primero\nO'Hara,Zoë,Primero",
    ];
    for list in lists {
        assert_eq!(read_list(list).unwrap(), ["Ana López", "Bo de Wit", "Zoë O'Hara"], "{list}");
    }
}

#[test]
fn odd_names_stay_as_they_are() {
    let names = ["<b>Al</b>", "=1+1", "Pupil 10", "李 明", "Sam", "Sam"];
    assert_eq!(read_list(&names.join("\n")).unwrap(), names);
    assert_eq!(
        read_list("\"Wit, Bo\"\n\"Jo \"\"JJ\"\" Li\"").unwrap(),
        ["Wit, Bo", "Jo \"JJ\" Li"]
    );
}

#[test]
fn a_list_that_cannot_be_read_is_refused_with_its_row_and_the_cause() {
    let long = format!("Ana\n\n{}", "x".repeat(200));
    let faults = [
        (" \n,,\n", ListFault::Empty),
        ("First name,Last name", ListFault::Empty),
        ("PK\u{3}\u{4}", ListFault::NotText),
        ("Ana\n\"Bo\nCy", ListFault::OpenQuote(2)),
        ("Ana\n\"Bo\n\"Cy", ListFault::OpenQuote(2)),
        ("Ana, Bo", ListFault::OneOrTwo("Ana, Bo".into())),
        ("Ana;Li\nBo;Wit;boy;blue", ListFault::WhichColumns(2)),
        ("Ana, Bo, Cy\nDee, Eli, Fay", ListFault::WhichColumns(1)),
        ("Called,Surname\nAna,Li", ListFault::WhichColumns(1)),
        ("Name on the register,Year\nAna Li,Two", ListFault::WhichColumns(1)),
        ("First,Last\nAna,Li\nBo,de,Wit", ListFault::Wide(3)),
        ("Nr,Name\n1,Ana\n2,", ListFault::NoName(3)),
        (&long, ListFault::TooLong(3)),
        (&"Ana\n".repeat(501), ListFault::TooMany(500)),
    ];
    for (list, fault) in faults {
        assert_eq!(read_list(list), Err(fault), "{list}");
    }
    let said = list_fault(Language::ENGLISH, &ListFault::NoName(3));
    assert_eq!(said, "Row 3: it has no name. Nobody was added.");
}
