name: Wild Sorcery
