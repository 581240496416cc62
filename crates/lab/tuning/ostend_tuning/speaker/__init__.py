"""The LoRA-tuned speaker of chapter 4 of Alalyani's dissertation."""
