//! The project's own guides.

use crate::support::Site;
use std::fs;
use std::path::Path;

/// The heading ids of the first release, which people have linked to.
const RELEASED: [(&str, &str); 3] = [
    (
        "writing",
        "글-쓰는-법 시작하기 값과-검산 님-블록 두어-보는-판 그림 풀이 승률표 지는-배치 따라가는-대국
        문제 끝없는-연습-문제 학습지 도미니어링-블록 두어-보는-판-1 그림-1 세어-본-표 크기별-승패
        따라가는-대국-1 문제-1 끝없는-연습-문제-1 학습지-1",
    ),
    (
        "nim",
        "님 한눈에-보기 규칙 맨-위의-판을-쓰는-법 이기는-전략 따라-하면-이깁니다 묶음으로-짝-맞추기
        이진법으로-적기 왜-언제나-통할까 풀어-본-예 먼저-두면-얼마나-유리할까 손으로-둘-때의-요령
        힌트를-쓰는-법 한-판-따라가기 흔한-오해 마지막-돌을-가져가면-지는-게임이다
        먼저-두면-언제나-이긴다 큰-무더기부터-줄이면-유리하다 xor를-모르면-이길-수-없다
        미제르-마지막-돌이-지는-님 유래와-역사 님을-두는-기계 자주-묻는-질문 스스로-풀어-보기
        다음에-해-볼-게임",
    ),
    (
        "domineering",
        "도미니어링 한눈에-보기 규칙 이-글의-판과-다른-규칙 판을-읽는-네-가지-말 처음-배우는-전략
        틀린-조언-상대의-전용-자리를-메워라 틀린-조언-전용-자리가-더-많으면-서두를-것-없다
        자주-하는-실수 네-가지-연습 연습-1-첫-수-견주기 연습-2-구석에-전용-자리-만들기
        연습-3-끝내기-세기 연습-4-놓을-곳과-놓을-개수는-다릅니다 기기-하나로-둘이-두기 누가-이길까
        역사 스스로-풀어-보기",
    ),
];

#[test]
fn every_released_heading_keeps_its_anchor() {
    let content = Path::new(env!("CARGO_MANIFEST_DIR")).join("../content");
    let site = Site::new(&[]);
    for entry in walkdir::WalkDir::new(&content) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            let name = Path::new("content").join(path.strip_prefix(&content).unwrap());
            site.write(name.to_str().unwrap(), fs::read(&path).unwrap());
        }
    }
    let site = site.built();
    for (page, released) in RELEASED {
        let ids = site.attributes(page, "[id]", "id");
        for id in released.split_whitespace() {
            assert!(ids.iter().any(|found| found == id), "/{page}/#{id} is gone");
        }
    }
}
