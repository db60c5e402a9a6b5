# The keys are explained in ../en/listening.yaml.
format: 1

wake: [컴퓨터]
greetings: [헤이, 야, 안녕]
vocatives: [야, 아]
hush: [그만, 멈춰, 그만해, 스톱]
others: [알렉사*, 시리, 시리야, 빅스비*, 하이 빅스비, 헤이 카카오, 오케이 구글, 헤이 구글, 클로바*, 지니야, 아리아]

openers: [도와줘, 도움말, 고마워*, 응, 네, 아니, 아니요, 잘 자, 나, 나는]
after_a_subject: []
after_an_object: []
object_first: true

trailing: [끄고, 켜고, 열고, 닫고, 잠그고, 올리고, 내리고, 틀고, 맞추고, 바꾸고, 주고, "*하고", "*면", "*빼고", "*말고",
           "*을", "*를", "*에", "*으로", "*도로", "*트로", "*다가", "*까지", "*동안", 좀, 다, 모두, 전부, 음, 어, 저기]
needing_a_name: []
needing_more: []
articles: []
joining: ["*고"]
